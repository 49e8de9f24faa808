import { PathExt } from '@jupyterlab/coreutils';
import React, { memo } from 'react';

import type { Change, Turn } from '../api/protocol';
import { __ } from '../i18n';
import { CommandIds, useServices } from '../services';
import { Button, Failure } from '../ui/controls';
import { useAction } from '../ui/hooks';
import { Icon } from '../ui/icons';
import { Markdown } from '../ui/Markdown';
import { Workloop } from '../workloop/Workloop';
import { ConfirmCard } from './ConfirmCard';
import { Rating } from './Rating';
import { useAsk } from './useAsk';

interface TurnProps {
  turn: Turn;
  latest: boolean;
  /** The turn's notebook, if the turn before was not about it too. */
  newNotebook: string | null;
}

export const TurnView = memo(function TurnView({ turn, latest, newNotebook }: TurnProps) {
  const running = turn.status === 'running';
  const waiting = running && !turn.confirm && turn.trace.workloop.every(row => row.status !== 'running');
  return (
    <article className="cdr-turn" data-status={turn.status}>
      <Said text={turn.text} />
      <Workloop turn={turn} latest={latest} />
      {turn.answer && (
        <div className="cdr-answer">
          <Markdown text={turn.answer} />
        </div>
      )}
      {running && turn.confirm && <ConfirmCard key={turn.confirm.id} confirm={turn.confirm} />}
      {turn.changes.map(change => (
        <ChangeLine key={change.id} turn={turn} change={change} />
      ))}
      {waiting && <Working />}
      {turn.status === 'stopped' && <p className="cdr-muted">{__('Stopped.')}</p>}
      {latest && turn.offerBuiltIn && <Fallback turn={turn} />}
      {latest && !running && <Chips turn={turn} />}
      {turn.status === 'done' && <Rating turn={turn}>{newNotebook && <NotebookLink path={newNotebook} />}</Rating>}
    </article>
  );
});

export function Said({ text }: { text: string }) {
  return <p className="cdr-said">{text}</p>;
}

export function Working() {
  return (
    <div className="cdr-working" role="img" aria-label={__('The teacher is working')}>
      <span />
      <span />
      <span />
    </div>
  );
}

function Chips({ turn }: { turn: Turn }) {
  const ask = useAsk();
  const chips = turn.chips.length ? turn.chips : (turn.pendingClarification?.questions[0]?.chips ?? []);
  return chips.length ? (
    <div className="cdr-chips" role="group" aria-label={__('Suggested replies')}>
      {chips.map(text => (
        <button key={text} type="button" className="cdr-chip" onClick={() => void ask({ text })}>
          {text}
        </button>
      ))}
    </div>
  ) : null;
}

function Fallback({ turn }: { turn: Turn }) {
  const { chat, commands } = useServices();
  const ask = useAsk();
  return (
    <div className="cdr-actions">
      <Button look="primary" onClick={() => void ask({ ...chat.questionOf(turn), builtIn: true })}>
        {__('Use the built-in teacher')}
      </Button>
      <Button onClick={() => void ask(chat.questionOf(turn))}>{__('Try again')}</Button>
      <Button look="quiet" onClick={() => void commands.execute(CommandIds.show, { view: 'settings' })}>
        {__('Settings')}
      </Button>
    </div>
  );
}

function ChangeLine({ turn, change }: { turn: Turn; change: Change }) {
  const { api } = useServices();
  const { run, busy, error } = useAction();
  return (
    <>
      <div className="cdr-change" data-undone={change.undone}>
        <Icon name="pencil" />
        <span>{change.label}</span>
        <Button
          look="quiet"
          icon="undo"
          busy={busy}
          disabled={change.undone}
          onClick={() => run(() => api.undo(turn, change.id))}
        >
          {change.undone ? __('Undone') : __('Undo')}
        </Button>
      </div>
      <Failure error={error} />
    </>
  );
}

function NotebookLink({ path }: { path: string }) {
  const { notebooks } = useServices();
  const { run, error } = useAction();
  return (
    <>
      <Button
        look="quiet"
        icon="book"
        title={__('Open {path}', { path })}
        onClick={() => run(() => notebooks.open(path))}
      >
        <span className="cdr-clipped">{PathExt.basename(path)}</span>
      </Button>
      <Failure error={error} />
    </>
  );
}
