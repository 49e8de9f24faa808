import React, { useId } from 'react';

import type { CellForm, LessonForm, OutcomeName, SectionForm } from '../api/protocol';
import { __ } from '../i18n';
import { Failure } from '../ui/controls';
import { useAction } from '../ui/hooks';
import { HintList, OutcomeList, TextField } from './fields';
import type { AuthorModel } from './model';

const ROLES: Record<NonNullable<CellForm['role'] | CellForm['chosen']>, () => string> = {
  title: () => __('Title and introduction'),
  setup: () => __('Setup'),
  prose: () => __('Text'),
  heading: () => __('Start of a section'),
  snippet: () => __('Worked example'),
  solution: () => __('Solution'),
  tests: () => __('Tests'),
};

interface FormProps {
  model: AuthorModel;
  known: OutcomeName[];
}

export function CellFields({ model, known, cell, section }: FormProps & { cell: CellForm; section?: SectionForm }) {
  return (
    <section className="cdr-section cdr-author-form" aria-label={__('Selected cell')}>
      <h3 className="cdr-eyebrow cdr-clipped">{section?.title || __('Selected cell')}</h3>
      <Role key={cell.id} model={model} cell={cell} />
      {section && (
        <SectionFields key={`of ${section.settingsCell}`} model={model} known={known} cellId={cell.id} form={section} />
      )}
    </section>
  );
}

function Role({ model, cell }: { model: AuthorModel; cell: CellForm }) {
  const id = useId();
  const { run, error } = useAction();
  const seen = cell.role ? ROLES[cell.role]() : __('Not in the lesson');

  function choose(value: string): void {
    const role = cell.choices.find(choice => choice === value) ?? null;
    run(() => model.change({ of: 'role', cellId: cell.id, role }));
  }

  return (
    <div className="cdr-field">
      <label htmlFor={id}>{__('Role of this cell')}</label>
      <select id={id} className="cdr-input" value={cell.chosen ?? ''} onChange={event => choose(event.target.value)}>
        <option value="">{cell.chosen ? __('Automatic') : __('{role} (automatic)', { role: seen })}</option>
        {cell.choices.map(role => (
          <option key={role} value={role}>
            {ROLES[role]()}
          </option>
        ))}
      </select>
      <Failure error={error} />
    </div>
  );
}

function SectionFields({ model, known, cellId, form }: FormProps & { cellId: string; form: SectionForm }) {
  const { exercise } = form;
  return (
    <>
      <OutcomeList
        label={__('Outcomes')}
        values={form.outcomes}
        suggested={form.suggested}
        known={known}
        save={outcomes => model.change({ of: 'outcomes', cellId, outcomes })}
      />
      {exercise && (
        <>
          <HintList hints={exercise.hints} save={hints => model.change({ of: 'hints', cellId, hints })} />
          <TextField
            label={__('Points')}
            inputMode="decimal"
            value={String(exercise.points)}
            save={points => model.change({ of: 'points', cellId, points })}
          />
        </>
      )}
    </>
  );
}

export function LessonFields({ model, known, form }: FormProps & { form: LessonForm }) {
  return (
    <div className="cdr-section cdr-author-form">
      <TextField
        label={__('Id')}
        note={__('Learners’ work is filed under it, so keep it once they have started.')}
        value={form.id}
        save={id => model.change({ of: 'id', id })}
      />
      <OutcomeList
        label={__('Teaches')}
        values={form.outcomes}
        known={known}
        save={outcomes => model.change({ of: 'outcomes', cellId: null, outcomes })}
      />
      <OutcomeList
        label={__('Needs first')}
        values={form.prerequisites}
        known={known}
        save={prerequisites => model.change({ of: 'prerequisites', prerequisites })}
      />
      {form.files.length > 0 && <small>{__('Data files: {names}', { names: form.files.join(', ') })}</small>}
    </div>
  );
}
