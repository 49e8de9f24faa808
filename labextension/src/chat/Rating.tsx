import React, { type ReactNode, useState } from 'react';

import type { Turn } from '../api/protocol';
import { ReportAnswer } from '../hub/ReportAnswer';
import { __ } from '../i18n';
import { useServices } from '../services';
import { Button, Failure, IconButton, isSubmit } from '../ui/controls';
import { useAction } from '../ui/hooks';

const MAX_COMMENT_CHARS = 4000;

/** The line under an answer: its thumbs, then `children`, then who answered. */
export function Rating({ turn, children }: { turn: Turn; children: ReactNode }) {
  const { chat } = useServices();
  const { run, busy, error } = useAction();
  const [stage, setStage] = useState<'closed' | 'writing' | 'saved'>('closed');
  const [comment, setComment] = useState('');

  function vote(choice: 'up' | 'down'): void {
    const thumb = turn.thumb === choice ? null : choice;
    run(async () => {
      await chat.rate(turn, { thumb, comment: thumb ? comment : '' });
      setStage(thumb ? 'writing' : 'closed');
    });
  }

  function save(): void {
    run(async () => {
      await chat.rate(turn, { thumb: turn.thumb, comment });
      setStage('saved');
    });
  }

  return (
    <footer className="cdr-rating">
      <div className="cdr-rating-bar">
        <IconButton icon="thumb" label={__('Helpful')} aria-pressed={turn.thumb === 'up'} onClick={() => vote('up')} />
        <IconButton
          icon="thumb"
          label={__('Not helpful')}
          data-flipped
          aria-pressed={turn.thumb === 'down'}
          onClick={() => vote('down')}
        />
        {children}
        <span className="cdr-byline cdr-clipped">
          {turn.provider === 'builtin' ? __('Built-in teacher') : turn.model}
        </span>
      </div>
      {stage === 'writing' && (
        <div className="cdr-inline-form">
          <input
            className="cdr-input"
            value={comment}
            maxLength={MAX_COMMENT_CHARS}
            aria-label={__('Comment on this answer')}
            placeholder={__('Add a comment (optional)')}
            onChange={event => setComment(event.target.value)}
            onKeyDown={event => isSubmit(event) && save()}
          />
          <Button busy={busy} disabled={!comment.trim()} onClick={save}>
            {__('Save')}
          </Button>
        </div>
      )}
      {stage === 'saved' && (
        <p className="cdr-muted" role="status">
          {__('Your comment is saved.')}
        </p>
      )}
      {stage !== 'closed' && turn.thumb === 'down' && <ReportAnswer turn={turn} comment={comment} />}
      <Failure error={error} />
    </footer>
  );
}
