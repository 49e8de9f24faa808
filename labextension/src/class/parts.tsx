import React, { createContext, type ReactNode, useContext, useState } from 'react';

import type { ExercisePlace, LearnerName } from '../api/protocol';
import { __ } from '../i18n';
import { Button, Failure } from '../ui/controls';
import { useAction } from '../ui/hooks';
import type { Evidence } from './calls';

export const OpenLearner = createContext<(learner: string) => void>(() => undefined);

export function Name({ of }: { of: LearnerName }) {
  const open = useContext(OpenLearner);
  return (
    <button type="button" className="cdr-class-name" onClick={() => open(of.learner)}>
      {of.name}
    </button>
  );
}

export function Names({ of, limit = 6 }: { of: LearnerName[]; limit?: number }) {
  const [all, setAll] = useState(false);
  return (
    <span className="cdr-class-names">
      {(all ? of : of.slice(0, limit)).map(one => (
        <Name key={one.learner} of={one} />
      ))}
      {!all && of.length > limit && (
        <button type="button" className="cdr-class-name cdr-muted" onClick={() => setAll(true)}>
          {__('{n} more', { n: of.length - limit })}
        </button>
      )}
    </span>
  );
}

export function Section({ title, note, children }: { title: string; note?: ReactNode; children: ReactNode }) {
  return (
    <section className="cdr-section" aria-label={title}>
      <div className="cdr-class-row">
        <h3 className="cdr-eyebrow">{title}</h3>
        {note}
      </div>
      {children}
    </section>
  );
}

/** A list that shows its first few items, and more on request. */
export function Some<Item>(props: { of: Item[]; first: number; none?: string; children: (item: Item) => ReactNode }) {
  const { of, first, none, children } = props;
  const [count, setCount] = useState(first);
  return (
    <>
      {of.length === 0 && <p className="cdr-muted">{none}</p>}
      <ul className="cdr-class-list">{of.slice(0, count).map(children)}</ul>
      {of.length > count && (
        <Button look="quiet" data-more onClick={() => setCount(count * 2 + 20)}>
          {__('{n} more', { n: of.length - count })}
        </Button>
      )}
    </>
  );
}

export const evidenceLabel = (evidence: Evidence) => (evidence === 'reported' ? __('Self-reported') : __('Re-graded'));

export function EvidenceTag({ evidence }: { evidence: Evidence }) {
  const meaning =
    evidence === 'reported'
      ? __("From the learner's own computer or server, where they could change it.")
      : __('From running the submission again, with the hidden tests.');
  return (
    <span className="cdr-class-tag" data-tone={evidence === 'reported' ? 'neutral' : 'info'} title={meaning}>
      {evidenceLabel(evidence)}
    </span>
  );
}

const LEVELS: Record<string, [mark: string, label: () => string]> = {
  m: ['✓', () => __('Mastered')],
  l: ['~', () => __('Learning')],
  s: ['!', () => __('Struggling')],
  '-': ['', () => __('No evidence')],
};

export const levelMark = (level: string) => LEVELS[level][0];
export const levelLabel = (level: string) => LEVELS[level][1]();

export function Level({ level }: { level: string }) {
  return (
    <span className="cdr-class-level" data-level={level} role="img" aria-label={levelLabel(level)}>
      {levelMark(level)}
    </span>
  );
}

/** A misconception's title is a false statement, and must not be taken for a tip. */
export const believes = (title: string) => __('Mistaken idea: {title}', { title });

export const where = (place: ExercisePlace) => [place.lessonTitle, place.title].filter(Boolean).join(' › ');

/** For what cannot be undone: the first click only says what would happen. */
export function Irreversible(props: { label: string; warning: string; act: () => Promise<unknown> }) {
  const [asking, setAsking] = useState(false);
  const { run, busy, error } = useAction();
  return asking ? (
    <div className="cdr-class-confirm" data-tone="error" role="alertdialog" aria-label={props.label}>
      <p>{props.warning}</p>
      <div className="cdr-actions">
        <Button look="primary" busy={busy} onClick={() => run(props.act)}>
          {props.label}
        </Button>
        <Button autoFocus onClick={() => setAsking(false)}>
          {__('Cancel')}
        </Button>
      </div>
      <Failure error={error} />
    </div>
  ) : (
    <Button look="quiet" icon="trash" onClick={() => setAsking(true)}>
      {props.label}
    </Button>
  );
}
