import React, { useState } from 'react';

import type { DomainProgress, OutcomeProgress } from '../api/protocol';
import { __ } from '../i18n';
import { Button, Failure, Meter, type Tone } from '../ui/controls';
import { Icon } from '../ui/icons';
import { useOpen } from './useOpen';

type Level = OutcomeProgress['level'];

const TONES: Record<Level, Tone> = { new: 'neutral', weak: 'warning', practising: 'info', mastered: 'success' };
/** A longer row of squares would be a wall, and the count beside it says as much. */
const MAX_SQUARES = 60;

const levels = (): Record<Level, string> => ({
  new: __('Not started'),
  weak: __('Needs work'),
  practising: __('Practising'),
  mastered: __('Mastered'),
});

export function OutcomeMap({ domains }: { domains: DomainProgress[] }) {
  const names = levels();
  return (
    <section className="cdr-section cdr-map">
      <h3 className="cdr-eyebrow">{__('What you know')}</h3>
      <p className="cdr-map-legend" aria-hidden="true">
        {(Object.keys(TONES) as Level[]).map(level => (
          <small key={level}>
            <i data-tone={TONES[level]} />
            {names[level]}
          </small>
        ))}
      </p>
      <div>
        {domains.map(domain => (
          <Domain key={domain.id} domain={domain} />
        ))}
      </div>
    </section>
  );
}

function Domain({ domain }: { domain: DomainProgress }) {
  const { id, label, outcomes, placement } = domain;
  const [chosen, choose] = useState<boolean>();
  const { open, busy, error } = useOpen();
  const done = outcomes.filter(({ level }) => level === 'mastered').length;
  const expanded = chosen ?? (done < outcomes.length && outcomes.some(({ level }) => level !== 'new'));
  return (
    <div className="cdr-domain" data-domain={id}>
      <button type="button" className="cdr-domain-head" aria-expanded={expanded} onClick={() => choose(!expanded)}>
        <Icon name="chevron" />
        <strong>{label}</strong>
        <small>{__('{done} of {total} mastered', { done, total: outcomes.length })}</small>
        <span className="cdr-domain-squares" aria-hidden="true">
          {outcomes.slice(0, MAX_SQUARES).map(outcome => (
            <i key={outcome.id} title={outcome.label} data-tone={TONES[outcome.level]} />
          ))}
        </span>
      </button>
      {expanded && (
        <div className="cdr-domain-body">
          {outcomes.map(outcome => (
            <Outcome key={outcome.id} outcome={outcome} open={open} />
          ))}
          {placement && (
            <Button busy={busy} icon="bolt" onClick={() => open(placement)}>
              {__('Know this already? Take a short quiz')}
            </Button>
          )}
          <Failure error={error} />
        </div>
      )}
    </div>
  );
}

function Outcome({ outcome, open }: { outcome: OutcomeProgress; open: (lesson: string) => void }) {
  const { id, label, level, lesson } = outcome;
  const [mastery, confidence] = [outcome.mastery, outcome.confidence].map(share => Math.round(share * 100));
  const begun = level !== 'new';
  const figures = __('Mastery {mastery}%, confidence {confidence}%', { mastery, confidence });
  return (
    <button
      type="button"
      className="cdr-outcome"
      data-outcome={id}
      data-level={level}
      data-tone={TONES[level]}
      title={begun ? figures : undefined}
      disabled={!lesson}
      onClick={() => lesson && open(lesson)}
    >
      <span>{label}</span>
      {begun && <small>{`${levels()[level]} · ${mastery}%`}</small>}
      {begun && <Meter value={mastery} max={100} label={figures} tone={TONES[level]} />}
    </button>
  );
}
