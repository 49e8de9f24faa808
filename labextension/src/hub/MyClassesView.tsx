import React from 'react';

import type { GivenAssignment, GivenLesson, HandedInWork, MyClasses } from '../api/protocol';
import { __ } from '../i18n';
import { CommandIds, useServices } from '../services';
import { Button, Callout, Empty, Failure, Meter, Section, type Tone } from '../ui/controls';
import { useAction, useWhen } from '../ui/hooks';
import { Icon, Spinner } from '../ui/icons';
import { LearnerAway } from './Away';
import { isReadyToHandIn, useHub, workKey } from './calls';
import { Folded, HubPage, ShowView } from './parts';
import { TeachersView } from './TeachersView';

export function MyClassesView() {
  return (
    <HubPage title={__('My classes')} away={<LearnerAway />}>
      {(status, mine) => (
        <>
          {mine.problem && (
            <Callout tone="warning">
              {mine.problem}
              <small>{__('Your progress and your work are kept here, and are sent by themselves.')}</small>
            </Callout>
          )}
          {status.joined.length === 0 && (
            <Empty icon="people">{__('You are not a learner in any class, so your progress is sent to nobody.')}</Empty>
          )}
          {status.joined.length === 0 && status.taught.length > 0 && (
            <ShowView view="class" label={__('Open the Class view')} />
          )}
          {status.joined.map(({ id, name, assignments }) => (
            <Section key={id} title={name}>
              {assignments.length === 0 && <p className="cdr-muted">{__('Nothing is assigned yet.')}</p>}
              {assignments.map(assignment => (
                <Assignment key={assignment.id} classId={id} assignment={assignment} mine={mine} />
              ))}
              <Folded label={__('What my teacher sees')}>
                <TeachersView classId={id} user={status.user} />
              </Folded>
            </Section>
          ))}
        </>
      )}
    </HubPage>
  );
}

function Assignment({ classId, assignment, mine }: { classId: string; assignment: GivenAssignment; mine: MyClasses }) {
  const when = useWhen();
  const { title, due, graded, lessons } = assignment;
  const facts = [graded ? __('For a grade') : __('Practice'), due && __('Due {when}', { when: when(due) })];
  return (
    <article className="cdr-tile cdr-hub-assignment">
      <strong>{title}</strong>
      <small>{facts.filter(Boolean).join(' · ')}</small>
      {lessons.map(lesson => (
        <Lesson key={lesson.id} {...{ classId, lesson, mine, due }} named={lesson.title !== title} />
      ))}
    </article>
  );
}

function Lesson(props: { classId: string; lesson: GivenLesson; mine: MyClasses; due: number | null; named: boolean }) {
  const { classId, lesson, mine, due, named } = props;
  const { commands } = useServices();
  const hub = useHub();
  const [opening, sending] = [useAction(), useAction()];
  const { started, solved, exercises, updated, problem } = mine.lessons[lesson.id];
  const key = workKey(classId, lesson);
  const queued = mine.queued.includes(key);
  const { work } = lesson;
  const short = !queued && work?.state === 'graded' && (work.score ?? 0) < (work.maxScore ?? 0);

  async function open(): Promise<void> {
    await commands.execute(CommandIds.openLesson, { lesson: lesson.id });
    await hub.seen(classId, lesson.id);
  }

  return (
    <div className="cdr-hub-lesson" role="group" aria-label={lesson.title}>
      {named && <span>{lesson.title}</span>}
      {exercises > 0 && (
        <div className="cdr-hub-solved">
          <Meter value={solved} max={exercises} label={__('Exercises solved')} />
          <small>{__('{n} of {total} solved', { n: solved, total: exercises })}</small>
        </div>
      )}
      {updated && (
        <State tone="info">{__('Your teacher has updated this lesson. Your answers stay when you open it.')}</State>
      )}
      {queued ? <State busy>{__('Waiting to be sent')}</State> : lesson.work && <Work work={lesson.work} due={due} />}
      {short && lesson.graded && solved === exercises && (
        <small>{__('Grading also runs tests that you cannot see. Would your code work for other values?')}</small>
      )}
      <div className="cdr-actions">
        <Button
          look={started ? 'plain' : 'primary'}
          busy={opening.busy}
          disabled={!!problem}
          onClick={() => opening.run(open)}
        >
          {started ? __('Open') : __('Start')}
        </Button>
        {started && (
          <Button
            look={isReadyToHandIn(mine, classId, lesson) ? 'primary' : 'plain'}
            icon="send"
            busy={sending.busy}
            onClick={() => sending.run(() => hub.submit(classId, lesson.id))}
          >
            {lesson.work || queued ? __('Hand in again') : __('Hand in')}
          </Button>
        )}
      </div>
      <Failure error={opening.error ?? sending.error ?? problem ?? mine.refused[key] ?? null} />
    </div>
  );
}

function Work({ work: { at, state, problem, score, maxScore }, due }: { work: HandedInWork; due: number | null }) {
  const when = useWhen()(at);
  return (
    <State
      tone={state === 'failed' ? 'error' : score && score === maxScore ? 'success' : 'neutral'}
      busy={state === 'waiting'}
    >
      {state === 'waiting' && __('Being graded')}
      {state === 'failed' && __('Not graded: {reason}', { reason: problem })}
      {state === 'graded' && __('Graded: {score} of {max} points', { score: score ?? 0, max: maxScore ?? 0 })}
      <small>{due && at > due ? __('Handed in late, {when}', { when }) : __('Handed in {when}', { when })}</small>
    </State>
  );
}

function State({ tone = 'neutral', busy, children }: { tone?: Tone; busy?: boolean; children: React.ReactNode }) {
  return (
    <p className="cdr-hub-state" data-tone={tone} role="status">
      {busy ? <Spinner /> : <Icon name={tone === 'success' ? 'check' : tone === 'error' ? 'alert' : 'info'} />}
      <span>{children}</span>
    </p>
  );
}
