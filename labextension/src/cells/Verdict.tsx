import React from 'react';

import type { CardState } from '../api/protocol';
import { __ } from '../i18n';
import type { Tone } from '../ui/controls';
import { useLasting } from '../ui/hooks';
import { Icon, type IconName, Spinner } from '../ui/icons';
import { Markdown } from '../ui/Markdown';
import type { CardModel } from './card';
import type { LessonModel } from './lesson';

/** Most checks end sooner than this, and a spinner for those would only flicker. */
const SPINNER_DELAY_MS = 150;

interface Look {
  tone: Tone;
  icon: IconName;
  title: string;
}

function lookOf({ verdict, assisted }: CardState): Look | null {
  switch (verdict) {
    case 'pass':
      return { tone: 'success', icon: 'check', title: assisted ? __('Passed, with help') : __('Passed') };
    case 'fail':
      return { tone: 'warning', icon: 'cross', title: __('Not yet') };
    case 'error':
      return { tone: 'error', icon: 'alert', title: __('Your code raised an error') };
    case 'timeout':
      return { tone: 'error', icon: 'clock', title: __('Your code took too long') };
    case 'crash':
      return { tone: 'error', icon: 'alert', title: __('Your code stopped Python') };
    case 'missing':
      return { tone: 'warning', icon: 'alert', title: __('The answer is missing') };
    case 'unattempted':
      return { tone: 'neutral', icon: 'pencil', title: __('Not started yet') };
    case 'unchecked':
      return { tone: 'info', icon: 'info', title: __('Ran, but not checked') };
    case null:
      return null;
  }
}

export function Verdict({ model }: { model: CardModel }) {
  const { card, checking, old, recalled } = model.state;
  const slow = useLasting(checking, SPINNER_DELAY_MS);
  const look = lookOf(card);
  const prompt = model.answers.length
    ? __('Run your answer with Shift+Enter, and it is checked here.')
    : __('Press Check when you are ready.');
  const note = old ? __('You have edited the answer since. Run it again.') : recalled ? __('From the last check') : '';
  const stale = old || slow;

  return (
    <div
      className="cdr-verdict"
      aria-busy={checking}
      data-verdict={card.verdict ?? 'none'}
      data-old={old}
      data-tone={look && !stale ? look.tone : 'neutral'}
    >
      <span className="cdr-verdict-mark">{slow ? <Spinner /> : <Icon name={look?.icon ?? 'play'} />}</span>
      <div className="cdr-verdict-text">
        <p className="cdr-verdict-head">
          {slow ? <strong>{__('Checking…')}</strong> : look ? <strong>{look.title}</strong> : <span>{prompt}</span>}
          {look && !checking && note && <span>{note}</span>}
          {card.solved && card.verdict !== 'pass' && <span>{__('You solved this earlier.')}</span>}
        </p>
        {look && card.feedback && <Markdown text={`${card.feedback}\n\n${card.advice}`} />}
      </div>
    </div>
  );
}

/**
 * Reads out each check's result. The card itself cannot: it may be out of the page, its Markdown is drawn late, and the
 * same verdict twice changes nothing in it.
 */
export function VerdictAnnouncer({ checked }: { checked: LessonModel['state']['checked'] }) {
  const look = checked && lookOf(checked.card);
  return (
    <div className="cdr-unseen" role="status" data-announces="verdict">
      {checked && look && (
        <p key={checked.count}>
          {`${checked.card.title}: ${look.title}. ${checked.card.feedback} ${checked.card.advice}`.replace(/`/g, '')}
        </p>
      )}
    </div>
  );
}
