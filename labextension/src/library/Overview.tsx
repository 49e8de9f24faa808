import React from 'react';

import type { LibraryDomain, LibraryOverview } from '../api/protocol';
import { __ } from '../i18n';
import { Callout, Empty, Meter } from '../ui/controls';
import { Icon } from '../ui/icons';
import { LessonRows } from './LessonRows';

interface Props {
  overview: LibraryOverview;
  choose: (domain: LibraryDomain) => void;
  /** The domain that the learner has just left, whose row takes the focus back. */
  left?: string;
}

export function Overview({ overview, choose, left }: Props) {
  const { underWay, domains } = overview;
  return (
    <>
      <Problems {...overview} />
      {underWay.length > 0 && (
        <section className="cdr-section" aria-label={__('Continue')}>
          <h3 className="cdr-eyebrow">{__('Continue')}</h3>
          <LessonRows lessons={underWay} withDomain />
        </section>
      )}
      {domains.length === 0 ? (
        <Empty icon="book">{__('There are no lessons here yet.')}</Empty>
      ) : (
        <section className="cdr-section" aria-label={__('Subjects')}>
          <h3 className="cdr-eyebrow">{__('Subjects')}</h3>
          <ul className="cdr-library-list">
            {domains.map(domain => (
              <li key={domain.id}>
                <button
                  type="button"
                  className="cdr-library-row cdr-library-domain"
                  autoFocus={domain.id === left}
                  onClick={() => choose(domain)}
                >
                  <span className="cdr-library-text">
                    <span className="cdr-library-title">{domain.label}</span>
                    {domain.done > 0 && <Meter value={domain.done} max={domain.total} label={__('Lessons finished')} />}
                  </span>
                  <small>
                    {domain.done
                      ? __('{done} of {total} done', { done: domain.done, total: domain.total })
                      : lessonCount(domain.total)}
                  </small>
                  <Icon name="chevron" />
                </button>
              </li>
            ))}
          </ul>
        </section>
      )}
    </>
  );
}

export function lessonCount(n: number): string {
  return n === 1 ? __('1 lesson') : __('{n} lessons', { n });
}

function Problems({ problems, problemCount }: LibraryOverview) {
  const hidden = problemCount - problems.length;
  return problemCount ? (
    <Callout tone="warning">
      <details className="cdr-library-problems">
        <summary>
          {problemCount === 1
            ? __('1 problem in the lesson folders')
            : __('{n} problems in the lesson folders', { n: problemCount })}
        </summary>
        {problems.map(problem => (
          <small key={problem}>{problem}</small>
        ))}
        {hidden > 0 && <small>{__('And {n} more.', { n: hidden })}</small>}
      </details>
    </Callout>
  ) : null;
}
