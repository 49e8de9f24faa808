import React, { useCallback } from 'react';

import type { LearnerDetail, TimelineItem } from '../api/protocol';
import { __ } from '../i18n';
import { useServices } from '../services';
import { Button, Failure, Figures, Loaded } from '../ui/controls';
import { moment } from '../ui/format';
import { useAction, useFetch } from '../ui/hooks';
import { useHub } from './calls';
import { Folded } from './parts';

/** The service's own answer about this learner, which is the one that their teacher gets. */
export function TeachersView({ classId, user }: { classId: string; user: string }) {
  const hub = useHub();
  const { run, busy, error } = useAction();
  const load = useCallback(() => hub.me(classId), [hub, classId]);
  return (
    <>
      <p className="cdr-sends">
        {__(
          'Your teacher sees your answers, verdicts and hints in every lesson, and what you hand in. Your chat is not shared, unless you report an answer to the administrators.',
        )}
      </p>
      <Loaded from={useFetch(load, 'hub')}>{detail => <Detail detail={detail} />}</Loaded>
      <div className="cdr-actions">
        <Button icon="download" busy={busy} onClick={() => run(() => hub.downloadUser(user))}>
          {__('Download my data')}
        </Button>
      </div>
      <Failure error={error} />
    </>
  );
}

function Detail({ detail: { outcomes, stuck, misconceptions, scores, timeline } }: { detail: LearnerDetail }) {
  const { language } = useServices().start;
  const mastery = (reported: number | null, regraded: number | null) =>
    [reported !== null && `${reported}%`, regraded !== null && __('{n}% re-graded', { n: regraded })]
      .filter(Boolean)
      .join(' · ');
  const lists: [string, [string, string][]][] = [
    [__('Mastery'), outcomes.map(one => [one.label, mastery(one.reported, one.regraded)])],
    [__('Stuck on'), stuck.map(one => [one.place.title, __('{n} tries', { n: one.tries })])],
    [__('Misconceptions'), misconceptions.map(one => [one.title, one.open ? __('Not yet repaired') : __('Repaired')])],
    [__('Scores'), scores.map(one => [one.lessonTitle, `${one.score} / ${one.maxScore}`])],
  ];
  return (
    <>
      {lists.map(
        ([title, rows]) =>
          rows.length > 0 && (
            <div key={title} className="cdr-hub-list">
              <h4>{title}</h4>
              <Figures of={rows} />
            </div>
          ),
      )}
      <div className="cdr-hub-list">
        <h4>{__('Timeline')}</h4>
        {timeline.length === 0 && <p className="cdr-muted">{__('Nothing yet.')}</p>}
        {timeline.map((item, index) =>
          item.source ? (
            <Folded key={index} label={sentence(item)} note={moment(item.at, language)}>
              <pre className="cdr-hub-text" tabIndex={0}>
                {item.source}
              </pre>
            </Folded>
          ) : (
            <p key={index} className="cdr-hub-event">
              <span className="cdr-clipped">{sentence(item)}</span>
              <small>{moment(item.at, language)}</small>
            </p>
          ),
        )}
      </div>
    </>
  );
}

function sentence({ kind, verdict, evidence, place: { title, lessonTitle } }: TimelineItem): string {
  if (kind !== 'attempt') {
    return {
      opened: __('Opened {title}', { title: lessonTitle }),
      hint: __('Took a hint on {title}', { title }),
      solution: __('Saw the solution of {title}', { title }),
    }[kind];
  }
  const result = verdict === 'pass' ? __('Passed {title}', { title }) : __('Did not pass {title}', { title });
  return evidence === 'regraded' ? __('{result} (re-graded)', { result }) : result;
}
