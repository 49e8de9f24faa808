import React, { useState } from 'react';

import type { AuthorDesk, LessonForm } from '../api/protocol';
import { __ } from '../i18n';
import { Button, Failure } from '../ui/controls';
import { useAction, useStore } from '../ui/hooks';
import { Drafting } from './Drafting';
import { Findings } from './Findings';
import { CellFields, LessonFields } from './forms';
import type { AuthorModel } from './model';
import { Disclosure, Notes } from './parts';
import { Publish } from './Publish';

export function Manuscript({ model, form, desk }: { model: AuthorModel; form: LessonForm; desk: AuthorDesk }) {
  const { cellId, verification } = useStore(model);
  const [verifying, previewing] = [useAction(), useAction()];
  const [publishing, setPublishing] = useState(false);
  const cell = form.cells.find(({ id }) => id === cellId);
  const section = form.sections.find(({ id }) => id === cell?.section);
  const { exercises, points, notes } = form;
  return (
    <>
      <section className="cdr-section cdr-author-head">
        <div>
          <h3>{form.title}</h3>
          <small>
            {__('Sections: {sections} · Exercises: {exercises} · Points: {points}', {
              sections: form.sections.length,
              exercises,
              points,
            })}
          </small>
        </div>
        <div className="cdr-actions">
          <Button icon="eye" busy={previewing.busy} onClick={() => previewing.run(() => model.derive('preview'))}>
            {__('Preview as learner')}
          </Button>
          <Button icon="shield" busy={verifying.busy} onClick={() => verifying.run(() => model.verify())}>
            {__('Verify')}
          </Button>
          <Button icon="send" aria-expanded={publishing} onClick={() => setPublishing(!publishing)}>
            {__('Publish…')}
          </Button>
        </div>
        <Failure error={previewing.error} />
        <Failure error={verifying.error} />
        {notes.length > 0 && <Notes notes={notes} />}
      </section>
      {publishing && <Publish model={model} form={form} folders={desk.folders} />}
      {verification && <Findings model={model} form={form} verification={verification} busy={verifying.busy} />}
      {cell && <CellFields model={model} cell={cell} section={section} known={desk.outcomes} />}
      <Drafting model={model} form={form} section={section} hasModel={desk.hasModel} />
      <Disclosure title={__('The whole lesson')}>
        <LessonFields model={model} form={form} known={desk.outcomes} />
      </Disclosure>
    </>
  );
}
