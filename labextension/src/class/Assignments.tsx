import React, { useCallback, useState } from 'react';

import type * as P from '../api/protocol';
import { __ } from '../i18n';
import { useServices } from '../services';
import { Button, Failure, IconButton, isSubmit, Loaded, Meter } from '../ui/controls';
import { useAction, useFetch, useWhen } from '../ui/hooks';
import { post, useClassView } from './calls';
import { Irreversible, Names, Section, Some } from './parts';

export function Assignments({ info }: { info: P.ClassInfo }) {
  const fetched = useClassView<P.ClassReport>(info, 'report');
  return (
    <div className="cdr-class-columns">
      <div>
        <Section title={__('Assignments')}>
          <Loaded from={fetched}>
            {({ assignments, learners }) => (
              <Some of={[...assignments].reverse()} first={5} none={__('Nothing has been assigned yet.')}>
                {one => <Assigned key={one.assignment.id} progress={one} learners={learners} />}
              </Some>
            )}
          </Loaded>
        </Section>
      </div>
      <div>
        <NewAssignment info={info} />
      </div>
    </div>
  );
}

function Assigned({ progress, learners }: { progress: P.AssignmentProgress; learners: number }) {
  const { api } = useServices();
  const when = useWhen();
  const { assignment, lessonTitles, finished, submitted, late, meanPercent, waiting } = progress;
  const counts = { n: assignment.graded ? submitted : finished, learners };
  const done = assignment.graded
    ? __('{n} of {learners} submitted', counts)
    : __('{n} of {learners} finished, self-reported', counts);
  const facts = [
    done,
    late > 0 && __('{n} late', { n: late }),
    meanPercent !== null && __('mean {n}%', { n: Math.round(meanPercent) }),
  ];
  return (
    <li>
      <div className="cdr-class-row">
        <strong>{assignment.title}</strong>
        <span className="cdr-class-tag" data-tone={assignment.graded ? 'info' : 'neutral'}>
          {assignment.graded ? __('Graded') : __('Practice')}
        </span>
      </div>
      {lessonTitles.join(', ') !== assignment.title && <small>{lessonTitles.join(' → ')}</small>}
      <Meter value={counts.n} max={learners} label={done} tone="info" />
      <small>{facts.filter(Boolean).join(' · ')}</small>
      {waiting.length > 0 && (
        <details>
          <summary>{__('Still to come: {n}', { n: waiting.length })}</summary>
          <Names of={waiting} limit={30} />
        </details>
      )}
      <div className="cdr-class-row" data-wrap>
        <small>{assignment.due === null ? __('No due date') : __('Due {when}', { when: when(assignment.due) })}</small>
        <Irreversible
          label={__('Withdraw')}
          warning={__('The assignment and its due date are removed. Work on it is kept.')}
          act={() => post(api, 'unassign', { classId: assignment.classId, assignment: assignment.id })}
        />
      </div>
    </li>
  );
}

export function LessonChoice(props: {
  label: string;
  none: string;
  value: string;
  choose: (lesson?: P.LessonRef) => void;
}) {
  const { api } = useServices();
  const { data, error, reload } = useFetch(useCallback(() => post<P.Assignable>(api, 'assignable'), [api]));
  return (
    <label className="cdr-field">
      {props.label}
      <select
        className="cdr-input"
        value={props.value}
        onChange={e => props.choose(data?.lessons.find(({ id }) => id === e.target.value))}
      >
        <option value="">{props.none}</option>
        {data?.lessons.map(({ id, title }) => (
          <option key={id} value={id}>
            {title}
          </option>
        ))}
      </select>
      <Failure error={error} retry={reload} />
    </label>
  );
}

export function MomentField({ label, value, set }: { label: string; value: string; set: (value: string) => void }) {
  return (
    <label className="cdr-field">
      {label}
      <input
        type="datetime-local"
        className="cdr-input"
        min="2000-01-01T00:00"
        max="2200-01-01T00:00"
        value={value}
        onChange={e => set(e.target.value)}
      />
    </label>
  );
}

export const secondsOf = (local: string) => (local ? new Date(local).getTime() / 1000 : null);

function NewAssignment({ info }: { info: P.ClassInfo }) {
  const { api } = useServices();
  const [lessons, setLessons] = useState<P.LessonRef[]>([]);
  const [goal, setGoal] = useState('');
  const [title, setTitle] = useState('');
  const [due, setDue] = useState('');
  const [graded, setGraded] = useState(false);
  const [planning, saving] = [useAction(), useAction()];

  async function plan(): Promise<void> {
    const found = (await post<P.Assignable>(api, 'assignable', { goal })).lessons;
    if (!found.length) {
      throw new Error(__('No lesson fits {goal}.', { goal }));
    }
    setLessons(found);
    setTitle(goal);
  }

  async function save(): Promise<void> {
    await post(api, 'assign', {
      classId: info.id,
      lessons: lessons.map(({ id }) => id),
      title,
      due: secondsOf(due),
      graded,
    });
    setLessons([]);
    setGoal('');
    setTitle('');
  }

  return (
    <Section title={__('New assignment')}>
      <form
        className="cdr-section"
        onSubmit={event => {
          event.preventDefault();
          saving.run(save);
        }}
      >
        <LessonChoice
          label={__('Lessons')}
          none={__('Add a lesson…')}
          value=""
          choose={lesson => lesson && setLessons([...lessons.filter(({ id }) => id !== lesson.id), lesson])}
        />
        <div className="cdr-inline-form">
          <input
            className="cdr-input"
            aria-label={__('A goal to plan for')}
            placeholder={__('Or a goal, such as “SQL”')}
            maxLength={200}
            value={goal}
            onChange={event => setGoal(event.target.value)}
            onKeyDown={event => {
              if (isSubmit(event) && goal.trim()) {
                event.preventDefault();
                planning.run(plan);
              }
            }}
          />
          <Button busy={planning.busy} disabled={!goal.trim()} onClick={() => planning.run(plan)}>
            {__('Plan')}
          </Button>
        </div>
        <Failure error={planning.error} />
        <ol className="cdr-class-list">
          {lessons.map(lesson => (
            <li key={lesson.id} className="cdr-class-row">
              {lesson.title}
              <IconButton
                icon="cross"
                label={__('Remove {title}', { title: lesson.title })}
                onClick={() => setLessons(lessons.filter(one => one !== lesson))}
              />
            </li>
          ))}
        </ol>
        <label className="cdr-field">
          {__('Title')}
          <input
            className="cdr-input"
            maxLength={200}
            placeholder={lessons.map(one => one.title).join(', ')}
            value={title}
            onChange={e => setTitle(e.target.value)}
          />
        </label>
        <MomentField label={__('Due')} value={due} set={setDue} />
        <label className="cdr-choice">
          <input type="checkbox" checked={graded} onChange={event => setGraded(event.target.checked)} />
          <span>
            {__('Graded')}
            <small>{__('The score comes from running the submitted notebook again.')}</small>
          </span>
        </label>
        {info.origin !== 'hub' && (
          <small>
            {__('This class has no Hub, so tell your learners yourself. Their work is counted as you import it.')}
          </small>
        )}
        <Button type="submit" look="primary" busy={saving.busy} disabled={!lessons.length}>
          {__('Assign to the class')}
        </Button>
        <Failure error={saving.error} />
      </form>
    </Section>
  );
}
