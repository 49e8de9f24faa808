import React, { useCallback } from 'react';

import type { GatewayChange, GatewayView } from '../api/protocol';
import { __ } from '../i18n';
import { useServices } from '../services';
import { Field } from '../settings/Field';
import { Button, Callout, Failure, Figures, Loaded, Section } from '../ui/controls';
import { useAction, useFetch } from '../ui/hooks';
import { Spent } from '../usage/Spent';
import { useHub } from './calls';
import { Folded } from './parts';

interface Props {
  view: GatewayView;
  change: (change: Partial<GatewayChange>) => Promise<void>;
  administrator: boolean;
}

export function GatewaySettings({ classId, administrator }: { classId: string; administrator: boolean }) {
  const hub = useHub();
  const fetched = useFetch(
    useCallback(() => hub.gateway(classId), [hub, classId]),
    'hub',
  );
  const change: Props['change'] = async wanted => fetched.replace(await hub.changeGateway({ classId, ...wanted }));
  return (
    <Loaded from={fetched}>
      {view => (
        <>
          <div className="cdr-section">
            <Switch
              label={__('Give this class a model')}
              detail={__('Its learners and teachers use it with no key of their own.')}
              on={view.enabled}
              set={enabled => change({ enabled })}
            />
            {view.obstacle && <Callout tone="warning">{view.obstacle}</Callout>}
          </div>
          <Key {...{ view, change, administrator }} />
          <Limits {...{ view, change, administrator }} />
          <Models {...{ view, change, administrator }} />
        </>
      )}
    </Loaded>
  );
}

function Switch(props: {
  label: string;
  detail: string;
  on: boolean;
  set: (on: boolean) => Promise<void>;
  disabled?: boolean;
}) {
  const { label, detail, on, set, disabled } = props;
  const { run, busy, error } = useAction();
  return (
    <>
      <label className="cdr-choice">
        <input type="checkbox" checked={on} disabled={disabled} onChange={() => !busy && run(() => set(!on))} />
        <span>
          <strong>{label}</strong>
          <small>{detail}</small>
        </span>
      </label>
      <Failure error={error} />
    </>
  );
}

function Key({ view: { key, platformKey }, change, administrator }: Props) {
  const { run, busy, error } = useAction();
  const states = {
    ok: __('The class pays with its own key.'),
    failed: __('The provider turned this key down. Paste a working one.'),
    unreadable: __('This key can no longer be read. Paste it again.'),
  };
  return (
    <Section title={__('Key')}>
      <Switch
        label={__("May use the platform's key")}
        detail={
          administrator ? __('Only while the class has no key of its own.') : __('An administrator decides this.')
        }
        on={platformKey}
        disabled={!administrator}
        set={on => change({ platformKey: on })}
      />
      {key && (
        <Callout
          tone={key.status === 'ok' ? 'success' : 'error'}
          action={
            <Button busy={busy} onClick={() => run(() => change({ forgetKey: true }))}>
              {__('Forget')}
            </Button>
          }
        >
          <code>{key.masked}</code>
          <small>{states[key.status]}</small>
        </Callout>
      )}
      <Failure error={error} />
      <Field
        label={key ? __('Replace the key') : __("The class's own key")}
        type="password"
        value=""
        note={__('It is tried, then kept encrypted on the class service. No learner can reach it.')}
        save={pasted => change({ key: pasted })}
      />
    </Section>
  );
}

function Limits({ view, change, administrator }: Props) {
  const { language } = useServices().start;
  const limit = (name: 'classLimit' | 'learnerLimit') => ({
    placeholder: __('No limit'),
    inputMode: 'numeric' as const,
    value: view[name] ? String(view[name]) : '',
    save: async (text: string) => {
      const digits = text.replace(/[\s,_]/g, '');
      if (!/^\d{0,15}$/.test(digits)) {
        throw new Error(__('Type a whole number of tokens, such as 500000.'));
      }
      await change({ [name]: Number(digits) });
    },
  });
  return (
    <Section title={__('Monthly limits')}>
      <Spent title={__('This month')} tokens={view.platformTokens + view.ownTokens} limit={view.classLimit}>
        <Figures
          of={[
            [__("Platform's key"), view.platformTokens.toLocaleString(language)],
            [__("Class's key"), view.ownTokens.toLocaleString(language)],
          ]}
        />
      </Spent>
      {view.heaviest.length > 0 && (
        <Folded label={__('Who uses most')}>
          <Figures of={view.heaviest.map(({ learner, tokens }) => [learner, tokens.toLocaleString(language)])} />
        </Folded>
      )}
      <Field
        label={__('Tokens for the class')}
        disabled={!administrator}
        note={administrator ? undefined : __('An administrator decides this.')}
        {...limit('classLimit')}
      />
      <Field label={__('Tokens for each learner')} {...limit('learnerLimit')} />
    </Section>
  );
}

function Models({ view: { models, modelInUse }, change }: Props) {
  const model = (module: string) => ({
    value: models[module] ?? '',
    save: (id: string) => change({ models: { ...models, [module]: id } }),
  });
  const modules = {
    teacher: __('Model for teaching'),
    guide: __('Model for questions about this tool'),
    authoring: __('Model for writing lessons'),
    class: __('Model for the class assistant'),
    sheets: __('Model for the gradebook'),
    schedule: __('Model for schedules'),
  };
  return (
    <Section title={__('Models')}>
      <Field label={__('Model')} placeholder={modelInUse} {...model('default')} />
      <Folded label={__('A model for each job')}>
        {Object.entries(modules).map(([module, label]) => (
          <Field key={module} label={label} placeholder={__('Same as above')} {...model(module)} />
        ))}
      </Folded>
    </Section>
  );
}
