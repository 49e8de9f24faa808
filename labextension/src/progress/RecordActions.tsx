import React, { useState } from 'react';

import type { RecordFile } from '../api/protocol';
import { __ } from '../i18n';
import { useServices } from '../services';
import { Button, DeleteOrKeep, Failure, Section } from '../ui/controls';
import { saveFile } from '../ui/download';
import { useAction } from '../ui/hooks';

export function RecordActions() {
  const { api } = useServices();
  const [deleting, setDeleting] = useState(false);
  const { run, busy, error } = useAction();

  async function save(): Promise<void> {
    const { text } = await api.request<RecordFile>('GET', ['progress', 'export']);
    saveFile('progress.json', text, 'application/json');
  }

  const erase = () => api.request<void>('DELETE', ['progress']).then(() => setDeleting(false));

  return (
    <Section title={__('Your record')}>
      <div className="cdr-actions">
        <Button icon="download" busy={busy && !deleting} onClick={() => run(save)}>
          {__('Export')}
        </Button>
        <Button look="quiet" icon="trash" aria-expanded={deleting} onClick={() => setDeleting(!deleting)}>
          {__('Delete…')}
        </Button>
      </div>
      {deleting && (
        <>
          <p>
            {__('Delete your attempts, mastery, reviews and plan for good? Your notebooks and conversations stay.')}
          </p>
          <DeleteOrKeep
            label={__('Delete my record')}
            busy={busy}
            onDelete={() => run(erase)}
            onKeep={() => setDeleting(false)}
          />
        </>
      )}
      <Failure error={error} />
    </Section>
  );
}
