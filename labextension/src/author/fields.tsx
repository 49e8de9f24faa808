/** Fields that are saved on leaving them. What could not be saved stays in the field, with the reason. */

import React, { type ComponentProps, useEffect, useId, useRef, useState } from 'react';

import type { OutcomeName } from '../api/protocol';
import { __ } from '../i18n';
import { Button, Failure, IconButton, isSubmit } from '../ui/controls';
import { useAction } from '../ui/hooks';
import { Icon } from '../ui/icons';

function useDraft<Value>(saved: Value, save: (value: Value) => Promise<void>) {
  const [draft, edit] = useState<Value | null>(null);
  const { run, error } = useAction();
  // A click on another section's cell can take the field away before it has lost the focus.
  const rescue = useRef<() => unknown>();
  useEffect(() => {
    rescue.current = () => draft !== null && save(draft).catch(console.warn);
  });
  useEffect(() => () => void rescue.current?.(), []);

  function commit(value: Value | null = draft): void {
    if (value !== null) {
      edit(value);
      // Typing may have gone on in the meantime.
      run(() => save(value).then(() => edit(latest => (latest === value ? null : latest))));
    }
  }

  return { value: draft ?? saved, edit, commit, error };
}

interface TextFieldProps extends ComponentProps<'input'> {
  label: string;
  note?: string;
  value: string;
  save: (text: string) => Promise<void>;
}

export function TextField({ label, note, value: saved, save, ...input }: TextFieldProps) {
  const id = useId();
  const { value, edit, commit, error } = useDraft(saved, save);
  return (
    <div className="cdr-field">
      <label htmlFor={id}>{label}</label>
      <input
        id={id}
        className="cdr-input"
        autoComplete="off"
        spellCheck={false}
        value={value}
        onChange={event => edit(event.target.value)}
        onBlur={() => commit()}
        onKeyDown={event => isSubmit(event) && commit()}
        {...input}
      />
      {note && <small>{note}</small>}
      <Failure error={error} />
    </div>
  );
}

/** The last box is always empty, for the next hint. */
export function HintList({ hints, save }: { hints: string[]; save: (hints: string[]) => Promise<void> }) {
  const { value, edit, commit, error } = useDraft(hints, save);
  const leave = (event: React.FocusEvent) => !event.currentTarget.contains(event.relatedTarget) && commit();
  return (
    <fieldset className="cdr-field cdr-author-hints" onBlur={leave}>
      <legend>{__('Hints')}</legend>
      {[...value, ''].map((hint, index) => (
        <div key={index} className="cdr-inline-form">
          <textarea
            className="cdr-input"
            rows={hint ? 2 : 1}
            aria-label={__('Hint {n}', { n: index + 1 })}
            placeholder={index === 0 ? __('Start with a question') : __('Add the next hint')}
            value={hint}
            onChange={event => edit([...value.slice(0, index), event.target.value, ...value.slice(index + 1)])}
          />
          {index < value.length && (
            <IconButton
              icon="trash"
              label={__('Remove hint {n}', { n: index + 1 })}
              onClick={() => commit(value.filter((_, other) => other !== index))}
            />
          )}
        </div>
      ))}
      <Failure error={error} />
    </fieldset>
  );
}

interface OutcomeListProps {
  label: string;
  values: string[];
  suggested?: string[];
  known: OutcomeName[];
  save: (outcomes: string[]) => Promise<void>;
}

export function OutcomeList({ label, values: saved, suggested = [], known, save }: OutcomeListProps) {
  const id = useId();
  const [typed, setTyped] = useState('');
  const { value: values, commit, error } = useDraft(saved, save);
  const nameOf = (outcome: string) => known.find(({ id }) => id === outcome)?.label ?? outcome;
  const offered = suggested.filter(outcome => !values.includes(outcome));

  function add(outcome: string): void {
    if (outcome.trim() && !values.includes(outcome)) {
      commit([...values, outcome]);
    }
    setTyped('');
  }

  return (
    <div className="cdr-field">
      <label htmlFor={id}>{label}</label>
      {values.length + offered.length > 0 && (
        <div className="cdr-author-chips">
          {values.map(outcome => (
            <button
              key={outcome}
              type="button"
              title={outcome}
              aria-label={__('Remove {name}', { name: nameOf(outcome) })}
              onClick={() => commit(values.filter(other => other !== outcome))}
            >
              {nameOf(outcome)}
              <Icon name="cross" />
            </button>
          ))}
          {offered.map(outcome => (
            <button
              key={outcome}
              type="button"
              data-suggested
              title={__('Suggested: {name}', { name: outcome })}
              aria-label={__('Add {name}', { name: nameOf(outcome) })}
              onClick={() => add(outcome)}
            >
              <Icon name="plus" />
              {nameOf(outcome)}
            </button>
          ))}
        </div>
      )}
      <div className="cdr-inline-form">
        <input
          id={id}
          className="cdr-input"
          list={`${id}-known`}
          autoComplete="off"
          spellCheck={false}
          placeholder={__('Search, or name your own')}
          value={typed}
          onChange={event => setTyped(event.target.value)}
          onKeyDown={event => isSubmit(event) && add(typed)}
        />
        {typed.trim() && <Button onClick={() => add(typed)}>{__('Add')}</Button>}
      </div>
      <datalist id={`${id}-known`}>
        {known.map(outcome => (
          <option key={outcome.id} value={outcome.id} label={outcome.label} />
        ))}
      </datalist>
      <Failure error={error} />
    </div>
  );
}
