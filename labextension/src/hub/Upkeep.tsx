import React, { useState } from 'react';

import { Irreversible } from '../class/parts';
import { __ } from '../i18n';
import { Button, Callout, Failure, Section } from '../ui/controls';
import { useAction } from '../ui/hooks';
import { useHub } from './calls';

export function Upkeep() {
  return (
    <>
      <Backup />
      <UserData />
      <Rotation />
    </>
  );
}

function Done({ children }: { children: string }) {
  return children ? (
    <Callout tone="success">
      <span role="status">{children}</span>
    </Callout>
  ) : null;
}

function Backup() {
  const hub = useHub();
  const { run, busy, error } = useAction();
  const [said, setSaid] = useState('');
  const backUp = async () => setSaid(__('The backup is saved as {path}.', { path: (await hub.backUp()).path }));
  return (
    <Section title={__('Backup')}>
      <p className="cdr-muted">{__("A copy of every class, kept on the class service's machine.")}</p>
      <div className="cdr-actions">
        <Button icon="download" busy={busy} onClick={() => run(backUp)}>
          {__('Back up')}
        </Button>
      </div>
      <Done>{said}</Done>
      <Failure error={error} />
    </Section>
  );
}

function UserData() {
  const hub = useHub();
  const { run, busy, error } = useAction();
  const [typed, setTyped] = useState('');
  const [said, setSaid] = useState('');
  const name = typed.trim();

  async function erase(): Promise<void> {
    await hub.eraseUser(name);
    setSaid(__('The data of {name} is erased.', { name }));
    setTyped('');
  }

  return (
    <Section title={__("A person's data")}>
      <label className="cdr-field">
        {__('User name on the Hub')}
        <input
          className="cdr-input"
          maxLength={200}
          spellCheck={false}
          value={typed}
          onChange={event => {
            setTyped(event.target.value);
            setSaid('');
          }}
        />
        <small>{__('Also of someone who has left their class.')}</small>
      </label>
      {name && (
        <div className="cdr-actions" key={name}>
          <Button icon="download" busy={busy} onClick={() => run(() => hub.downloadUser(name))}>
            {__('Export data')}
          </Button>
          <Irreversible
            label={__('Erase data')}
            warning={__('This erases everything about {name}, and cannot be undone.', { name })}
            act={erase}
          />
        </div>
      )}
      <Done>{said}</Done>
      <Failure error={name ? error : null} />
    </Section>
  );
}

function Rotation() {
  const hub = useHub();
  const { run, busy, error } = useAction();
  const [said, setSaid] = useState('');
  const rotate = async () => setSaid(__('Keys sealed with a new secret: {n}.', { n: (await hub.rotate()).keys }));
  return (
    <Section title={__("Classes' keys")}>
      <p className="cdr-muted">
        {__('A rotation encrypts them with a new secret. They go on working, but those in earlier backups do not.')}
      </p>
      <div className="cdr-actions">
        <Button icon="shield" busy={busy} onClick={() => run(rotate)}>
          {__('Rotate the secret')}
        </Button>
      </div>
      <Done>{said}</Done>
      <Failure error={error} />
    </Section>
  );
}
