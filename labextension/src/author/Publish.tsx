import React, { useId, useState } from 'react';

import type { LessonForm, PublishedLesson, PublishOrder, PublishOutcome } from '../api/protocol';
import { __ } from '../i18n';
import { CommandIds, useServices } from '../services';
import { Button, Callout, Failure } from '../ui/controls';
import { useAction } from '../ui/hooks';
import { Icon } from '../ui/icons';
import type { AuthorModel } from './model';

export function Publish({ model, form, folders }: { model: AuthorModel; form: LessonForm; folders: string[] }) {
  const id = useId();
  const { run, busy, error } = useAction();
  const [edition, setEdition] = useState(false);
  const [place, setPlace] = useState(0);
  const [typed, setTyped] = useState('');
  const [answer, setAnswer] = useState<{ order: PublishOrder; outcome: PublishOutcome } | null>(null);
  const ownFolder = place > folders.length;
  const folder = [null, ...folders, typed][place];
  const editions = [
    { value: false, label: __('Whole, for practice'), note: __('With solutions and hidden tests.') },
    { value: true, label: __('Learner edition, for a grade'), note: __('No solutions or hidden tests.') },
  ];
  // An answer is about one choice of folder and edition.
  const outcome = answer?.order.folder === folder && answer.order.edition === edition ? answer.outcome : null;
  const clash = outcome?.clash;
  const current = outcome?.verification.digest === form.digest;

  function publish(consent: string | null): void {
    const order = { folder, edition, consent };
    setAnswer(null);
    run(async () => setAnswer({ order, outcome: await model.publish(order) }));
  }

  return (
    <section className="cdr-section cdr-author-form" aria-label={__('Publish')}>
      <fieldset className="cdr-section">
        <legend className="cdr-eyebrow">{__('Publish')}</legend>
        {editions.map(({ value, label, note }) => (
          <label key={label} className="cdr-choice">
            <input type="radio" name={id} checked={edition === value} onChange={() => setEdition(value)} />
            <span>
              {label}
              <small>{note}</small>
            </span>
          </label>
        ))}
      </fieldset>
      <div className="cdr-field">
        <label htmlFor={id}>{__('Where')}</label>
        <select id={id} className="cdr-input" value={place} onChange={event => setPlace(Number(event.target.value))}>
          {[__('This server’s Library'), ...folders, __('A folder of mine…')].map((name, index) => (
            <option key={index} value={index}>
              {name}
            </option>
          ))}
        </select>
        {ownFolder && (
          <input
            className="cdr-input"
            aria-label={__('Folder')}
            placeholder="course/week1"
            spellCheck={false}
            value={typed}
            onChange={event => setTyped(event.target.value)}
          />
        )}
      </div>
      {clash ? (
        <section className="cdr-confirm" aria-label={clash.question}>
          <h3>
            <Icon name="shield" />
            {clash.question}
          </h3>
          <p role="alert">{clash.detail}</p>
          <div className="cdr-actions">
            <Button look="primary" onClick={() => publish(clash.consent)}>
              {__('Yes, publish')}
            </Button>
            <Button onClick={() => setAnswer(null)}>{__('Cancel')}</Button>
          </div>
        </section>
      ) : (
        <Button look="primary" busy={busy} onClick={() => publish(null)}>
          {__('Verify and publish')}
        </Button>
      )}
      <Failure error={error} />
      {current && !outcome.verification.sound && (
        <Failure error={__('Nothing was published. Mend the problems below first.')} />
      )}
      <div role="status">{outcome?.published && current && <Published lesson={outcome.published} />}</div>
    </section>
  );
}

function Published({ lesson }: { lesson: PublishedLesson }) {
  const { commands } = useServices();
  const { run, busy, error } = useAction();
  const open = lesson.inLibrary && (
    <Button busy={busy} onClick={() => run(() => commands.execute(CommandIds.openLesson, { lesson: lesson.id }))}>
      {__('Open as a learner')}
    </Button>
  );
  return (
    <>
      <Callout tone="success" action={open}>
        <strong>{lesson.inLibrary ? __('Published, and in the Library') : __('Published')}</strong>
        <small>{lesson.path}</small>
        {!lesson.inLibrary && <small>{__('This server’s Library does not show that file.')}</small>}
        {lesson.edition && (
          <small>{__('To grade it, also publish it whole, in a folder that only you can read.')}</small>
        )}
        {lesson.backup && <small>{__('What it replaced is in {path}.', { path: lesson.backup })}</small>}
      </Callout>
      <Failure error={error} />
    </>
  );
}
