import React, { type ComponentProps, useId, useState } from 'react';

import { __ } from '../i18n';
import { Button, Failure, isSubmit } from '../ui/controls';
import { useAction } from '../ui/hooks';

interface FieldProps extends ComponentProps<'input'> {
  label: string;
  value: string;
  save: (text: string) => Promise<void>;
  note?: string;
}

/** One setting. Its Save button is there for as long as the text differs from what is saved. */
export function Field({ label, value, save, note, ...input }: FieldProps) {
  const id = useId();
  const [draft, setDraft] = useState<string | null>(null);
  const { run, busy, error } = useAction();
  const [saved, setSaved] = useState(false);
  const changed = draft !== null && draft !== value;

  function submit(): void {
    if (changed && !busy) {
      run(async () => {
        await save(draft.trim());
        setDraft(null);
        setSaved(true);
      });
    }
  }

  return (
    <div className="cdr-field">
      <label htmlFor={id}>{label}</label>
      <div className="cdr-inline-form">
        <input
          id={id}
          className="cdr-input"
          autoComplete="off"
          spellCheck={false}
          value={draft ?? value}
          onChange={event => setDraft(event.target.value)}
          onKeyDown={event => isSubmit(event) && submit()}
          {...input}
        />
        {changed && (
          <Button look="primary" busy={busy} onClick={submit}>
            {__('Save')}
          </Button>
        )}
      </div>
      <small role="status">{saved && draft === null && __('Saved')}</small>
      {note && <small>{note}</small>}
      <Failure error={changed ? error : null} />
    </div>
  );
}
