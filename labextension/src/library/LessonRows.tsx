import React, { memo } from 'react';

import type { LibraryLesson } from '../api/protocol';
import { __ } from '../i18n';
import { CommandIds, useServices } from '../services';
import { Failure, Meter } from '../ui/controls';
import { useAction } from '../ui/hooks';
import { Icon, Spinner } from '../ui/icons';

export const levelNames = (): Record<LibraryLesson['level'], string> => ({
  beginner: __('Beginner'),
  intermediate: __('Intermediate'),
  advanced: __('Advanced'),
});

export const statusNames = (): Record<LibraryLesson['status'], string> => ({
  new: __('Not started'),
  started: __('In progress'),
  done: __('Finished'),
});

interface Shown {
  withDomain?: boolean;
  withSummary?: boolean;
}

export const LessonRows = memo(function LessonRows({ lessons, ...shown }: Shown & { lessons: LibraryLesson[] }) {
  return (
    <ul className="cdr-library-list">
      {lessons.map(lesson => (
        <Row key={lesson.id} lesson={lesson} {...shown} />
      ))}
    </ul>
  );
});

function Row({ lesson, withDomain, withSummary }: Shown & { lesson: LibraryLesson }) {
  const { commands } = useServices();
  const { run, busy, error } = useAction();
  const { id, status, solved, total } = lesson;
  const minutes = __('{n} min', { n: lesson.minutes }).replace(' ', '\u00a0');
  const facts = [withDomain && lesson.domain, levelNames()[lesson.level], minutes];
  return (
    <li>
      <button
        type="button"
        className="cdr-library-row cdr-library-lesson"
        data-status={status}
        aria-busy={busy}
        onClick={() => busy || run(() => commands.execute(CommandIds.openLesson, { lesson: id }))}
      >
        <span className="cdr-library-mark" title={statusNames()[status]}>
          {busy ? <Spinner /> : status === 'done' && <Icon name="check" />}
        </span>
        <span className="cdr-library-text">
          <span className="cdr-library-title">{lesson.title}</span>
          <span className="cdr-unseen">{statusNames()[status]}</span>
          {withSummary && lesson.summary && <small className="cdr-library-summary">{lesson.summary}</small>}
          <span className="cdr-library-facts">
            <small>{facts.filter(Boolean).join(' · ')}</small>
            {lesson.project && <span className="cdr-library-badge">{__('Project')}</span>}
            {lesson.personal && (
              <span className="cdr-library-badge" data-tone="warning">
                {__('Model-written for you')}
              </span>
            )}
          </span>
          {status === 'started' && total > 0 && (
            <span className="cdr-library-progress">
              <Meter value={solved} max={total} label={__('Exercises solved')} />
              <small>{`${solved}/${total}`}</small>
            </span>
          )}
        </span>
      </button>
      <Failure error={error} />
    </li>
  );
}
