import React, { useState } from 'react';

import type { SheetTemplate } from '../api/protocol';
import { Irreversible, Section } from '../class/parts';
import { __ } from '../i18n';
import { useServices } from '../services';
import { Button, Failure } from '../ui/controls';
import { useAction } from '../ui/hooks';
import { Icon } from '../ui/icons';
import { useBook } from './calls';
import { Text, useGraded, Works } from './fields';

export function Templates({ onProposed }: { onProposed: () => Promise<void> }) {
  const [open, setOpen] = useState<string | null>(null);
  return (
    <Section title={__('Or start from a template')}>
      <ul className="cdr-sheet-columns">
        {useBook().state.templates.map(template => (
          <li key={template.id}>
            <div className="cdr-sheet-line">
              <button
                type="button"
                aria-expanded={open === template.id}
                onClick={() => setOpen(open === template.id ? null : template.id)}
              >
                <Icon name="chevron" />
                <span>{template.name}</span>
              </button>
            </div>
            {open === template.id && <Period template={template} onProposed={onProposed} />}
          </li>
        ))}
      </ul>
    </Section>
  );
}

function Period({ template, onProposed }: { template: SheetTemplate; onProposed: () => Promise<void> }) {
  const { api } = useServices();
  const { post } = useBook();
  const [name, setName] = useState(__('Grades'));
  const [works, setWorks] = useState(useGraded());
  const { run, busy, error } = useAction();

  function submit(event: React.FormEvent): void {
    event.preventDefault();
    run(() => post('apply', { name, template: template.id, works }).then(onProposed));
  }

  return (
    <form className="cdr-sheet-form" onSubmit={submit}>
      <Text label={__('Name of the sheet')} maxLength={200} value={name} set={setName} />
      <Works label={__('Assignments of this period')} value={works} set={setWorks} />
      {template.slots.length > 0 && (
        <small>
          {__('They take the places of: {titles}', { titles: template.slots.map(slot => slot.title).join(', ') })}
        </small>
      )}
      <Failure error={error} />
      <div className="cdr-actions">
        <Button type="submit" look="primary" busy={busy}>
          {__('Preview')}
        </Button>
        {!template.builtIn && (
          <Irreversible
            label={__('Delete this template')}
            warning={__('Sheets that were made from it stay as they are.')}
            act={() => api.request('DELETE', ['sheets', 'templates', template.id])}
          />
        )}
      </div>
    </form>
  );
}
