import React, { useCallback } from 'react';

import type { Continuation, OpenMisconception, ProgressReport, ReviewDay } from '../api/protocol';
import { __ } from '../i18n';
import { Today } from '../schedule/Today';
import { useServices } from '../services';
import { Button, Failure, Loaded, Page } from '../ui/controls';
import { useFetch } from '../ui/hooks';
import { Icon } from '../ui/icons';
import { OutcomeMap } from './OutcomeMap';
import { RecordActions } from './RecordActions';
import { useOpen } from './useOpen';

const UPCOMING_SHOWN = 3;

export function ProgressView() {
  const { api } = useServices();
  const load = useCallback(() => api.request<ProgressReport>('GET', ['progress']), [api]);
  const report = useFetch(load, 'progress');
  return (
    <Page title={__('Progress')}>
      <Loaded from={report}>
        {({ next, misconceptions, reviews, domains, outcomes }) => (
          <>
            {next && <Continue next={next} placement={outcomes.length ? null : domains[0]?.placement} />}
            <Today />
            {misconceptions.length > 0 && <Misconceptions held={misconceptions} />}
            {reviews.length > 0 && <Reviews reviews={reviews} />}
            <OutcomeMap domains={domains} />
            <RecordActions />
          </>
        )}
      </Loaded>
    </Page>
  );
}

function Continue({ next, placement }: { next: Continuation; placement: string | null }) {
  const { open, busy, error } = useOpen();
  return (
    <section className="cdr-continue" data-kind={next.kind} aria-label={__('Next step')}>
      <h3>{next.kind === 'repair' ? __('Clear up: “{title}”', { title: next.title }) : next.title}</h3>
      <p>{next.reason}</p>
      <Button look="primary" busy={busy} onClick={() => open(next.lesson)}>
        {__('Continue')}
        <Icon name="arrow" />
      </Button>
      {placement && (
        <Button look="quiet" onClick={() => open(placement)}>
          {__('Not a beginner? Take a placement quiz')}
        </Button>
      )}
      <Failure error={error} />
    </section>
  );
}

function Misconceptions({ held }: { held: OpenMisconception[] }) {
  const { open, error } = useOpen();
  return (
    <section className="cdr-section cdr-held">
      <h3 className="cdr-eyebrow">{__('Ideas to clear up')}</h3>
      <ul className="cdr-lines">
        {held.map(({ id, title, repair, repeated }) => (
          <li key={id}>
            <span>
              {__('“{title}”', { title })}
              {repeated && <small>{__('It has come up more than once.')}</small>}
            </span>
            <Button aria-label={__('Repair “{title}”', { title })} onClick={() => open(repair)}>
              {__('Repair')}
            </Button>
          </li>
        ))}
      </ul>
      <Failure error={error} />
    </section>
  );
}

function Reviews({ reviews }: { reviews: ReviewDay[] }) {
  const { start } = useServices();
  const { open, busy, error } = useOpen();
  const due = reviews.filter(review => review.due).length;
  const shown = reviews.slice(0, due + UPCOMING_SHOWN);
  const dayOf = (day: string) =>
    new Date(`${day}T12:00`).toLocaleDateString(start.language, { month: 'short', day: 'numeric' });
  return (
    <section className="cdr-section cdr-reviews">
      <h3 className="cdr-eyebrow">{__('Reviews')}</h3>
      <ul className="cdr-lines">
        {shown.map(review => (
          <li key={review.outcome} data-due={review.due} data-tone={review.due ? 'warning' : undefined}>
            <Icon name="clock" />
            <span>{review.label}</span>
            <small>{review.due ? __('Due now') : dayOf(review.day)}</small>
          </li>
        ))}
      </ul>
      {reviews.length > shown.length && <small>{__('{n} more later', { n: reviews.length - shown.length })}</small>}
      {due > 0 && (
        <Button icon="reset" busy={busy} onClick={() => open('review/today')}>
          {__('Review')}
        </Button>
      )}
      <Failure error={error} />
    </section>
  );
}
