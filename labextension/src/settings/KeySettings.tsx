import React from 'react';

import type { KeyView } from '../api/protocol';
import { __ } from '../i18n';
import { Button, Callout, Failure } from '../ui/controls';
import { useAction } from '../ui/hooks';
import { Field } from './Field';
import type { SettingsProps } from './SettingsPage';

function statusOf({ source, status }: KeyView): string {
  if (status === 'failed') {
    return __('This key was turned down. Paste a working one.');
  }
  return {
    keyring: __('Kept in the system keyring.'),
    file: __('Kept in an encrypted file.'),
    environment: __('From the server’s environment.'),
  }[source];
}

export function KeySettings({ settings: { key, environmentKey, provider }, change }: SettingsProps) {
  const { run, busy, error } = useAction();
  const button = (label: string, wanted: Parameters<typeof change>[0]) => (
    <Button busy={busy} onClick={() => run(() => change(wanted))}>
      {label}
    </Button>
  );
  return (
    <>
      {key && (
        <Callout tone={key.status === 'ok' ? 'success' : 'error'} action={button(__('Forget'), { forgetKey: true })}>
          <code>{key.masked}</code>
          <small>{statusOf(key)}</small>
        </Callout>
      )}
      {environmentKey && (
        <Callout tone="info" action={button(__('Use this key'), { acceptEnvironmentKey: true })}>
          <code>{environmentKey}</code>
          <small>{__('Found in the server’s environment. It is not used until you accept it.')}</small>
        </Callout>
      )}
      <Failure error={error} />
      <Field
        type="password"
        autoComplete="new-password"
        label={key ? __('Replace the API key') : __('API key')}
        placeholder={provider === 'openai' ? __('Only if the server asks for one') : __('Paste a key')}
        note={__('The key is tested once, then kept on the server. It never enters a notebook.')}
        value=""
        save={pasted => change({ key: pasted })}
      />
    </>
  );
}
