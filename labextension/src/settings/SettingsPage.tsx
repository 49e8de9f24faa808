import React, { useState } from 'react';

import type { SettingsChange, SettingsView } from '../api/protocol';
import { __ } from '../i18n';
import { useServices } from '../services';
import { Failure, Loaded, Page } from '../ui/controls';
import { useAction, useFetch } from '../ui/hooks';
import { Field } from './Field';
import { KeySettings } from './KeySettings';

export interface SettingsProps {
  settings: SettingsView;
  change: (change: Partial<SettingsChange>) => Promise<void>;
}

export function SettingsPage() {
  const { api } = useServices();
  const fetched = useFetch(api.settings, 'hub');
  const change = async (wanted: Partial<SettingsChange>) => fetched.replace(await api.changeSettings(wanted));
  return (
    <Page title={__('Settings')}>
      <Loaded from={fetched}>
        {settings => (
          <>
            <Providers settings={settings} change={change} />
            <Sends sentences={settings.sends} />
            {!['builtin', 'hub'].includes(settings.provider) && (
              <ModelSettings key={settings.provider} settings={settings} change={change} />
            )}
          </>
        )}
      </Loaded>
    </Page>
  );
}

function Providers({ settings, change }: SettingsProps) {
  const { run, busy, error } = useAction();
  const [wanted, setWanted] = useState(settings.provider);
  const choices: [SettingsView['provider'], string, string][] = [
    ['builtin', __('Built-in teacher'), __('Lessons, checks and hints. No key or account needed.')],
    ['anthropic', __('Claude'), __('Also answers open questions and writes new lessons. Needs an API key.')],
    ['openai', __('OpenAI-compatible server'), __('A model of your own, on Ollama, vLLM or llama.cpp.')],
  ];
  if (settings.classModel !== null) {
    choices.unshift(['hub', __("My class's model"), __('From {name}. No key needed.', { name: settings.classModel })]);
  }
  return (
    <fieldset className="cdr-section">
      <legend className="cdr-eyebrow">{__('Who teaches')}</legend>
      {choices.map(([provider, name, detail]) => (
        <label key={provider} className="cdr-choice">
          <input
            type="radio"
            name="cdr-provider"
            checked={provider === (busy ? wanted : settings.provider)}
            onChange={() => {
              setWanted(provider);
              run(() => change({ provider }));
            }}
          />
          <span>
            <strong>{name}</strong>
            <small>{detail}</small>
          </span>
        </label>
      ))}
      <Failure error={error} />
    </fieldset>
  );
}

function Sends({ sentences: [lead, ...items] }: { sentences: string[] }) {
  return (
    <section className="cdr-section">
      <h3 className="cdr-eyebrow">{__('What is sent')}</h3>
      <div className="cdr-sends">
        <p>{lead}</p>
        {items.length > 0 && (
          <ul>
            {items.map(item => (
              <li key={item}>{item}</li>
            ))}
          </ul>
        )}
      </div>
    </section>
  );
}

function ModelSettings({ settings, change }: SettingsProps) {
  const { models } = settings;
  const model = (module: string) => ({
    value: models[module] ?? '',
    save: (id: string) => change({ models: { ...models, [module]: id } }),
  });

  const defaultModel = (
    <Field
      label={__('Model')}
      placeholder={settings.needsModel ? __('Its name on your server') : settings.modelInUse}
      note={
        settings.needsModel ? __('Ollama and vLLM need this. For Ollama, “ollama list” shows the names.') : undefined
      }
      {...model('default')}
    />
  );

  function saveLimit(text: string): Promise<void> {
    const digits = text.replace(/[\s,_]/g, '');
    return /^\d{0,15}$/.test(digits)
      ? change({ monthlyTokenLimit: Number(digits) })
      : Promise.reject(new Error(__('Type a whole number of tokens, such as 500000.')));
  }

  return (
    <>
      <section className="cdr-section">
        <h3 className="cdr-eyebrow">{__('Connection')}</h3>
        {settings.provider === 'openai' && (
          <Field
            label={__('Server address')}
            placeholder="http://localhost:11434/v1"
            value={settings.baseUrl}
            save={baseUrl => change({ baseUrl })}
          />
        )}
        {settings.provider === 'openai' && defaultModel}
        <KeySettings settings={settings} change={change} />
      </section>
      <section className="cdr-section">
        <h3 className="cdr-eyebrow">{__('Models and limit')}</h3>
        {settings.provider !== 'openai' && defaultModel}
        <Field label={__('Model for teaching')} placeholder={__('Same as above')} {...model('teacher')} />
        <Field
          label={__('Model for questions about this tool')}
          placeholder={__('Same as above')}
          {...model('guide')}
        />
        <Field label={__('Model for writing lessons')} placeholder={__('Same as above')} {...model('authoring')} />
        <Field
          label={__('Monthly token limit')}
          placeholder={__('No limit')}
          inputMode="numeric"
          value={settings.monthlyTokenLimit ? String(settings.monthlyTokenLimit) : ''}
          save={saveLimit}
        />
      </section>
    </>
  );
}
