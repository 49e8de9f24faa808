import React, { useId, useState } from 'react';

import type { Api } from '../api/client';
import { ChatModel } from '../chat/model';
import { Said, Working } from '../chat/TurnView';
import { __ } from '../i18n';
import { useServices } from '../services';
import { Button, Failure, isSubmit } from '../ui/controls';
import { useStore } from '../ui/hooks';
import { Markdown } from '../ui/Markdown';
import { Workloop } from '../workloop/Workloop';
import { timeZone } from './calls';

const assistants = new WeakMap<Api, ChatModel>();

/** The schedule assistant's conversation, which outlasts the view. */
export function useAssistant(): ChatModel {
  const { api, socket } = useServices();
  if (!assistants.has(api)) {
    assistants.set(api, new ChatModel(api, socket));
  }
  return assistants.get(api)!;
}

export function Words({ first, onForm }: { first: boolean; onForm: () => void }) {
  const assistant = useAssistant();
  const { turns, sending, error } = useStore(assistant);
  const [draft, setDraft] = useState('');
  const id = useId();
  const turn = sending === null ? turns.at(-1) : undefined;
  const ask = (text: string, builtIn = false) =>
    assistant.ask({ text, builtIn, module: 'schedule', view: 'schedule', subject: { timeZone: timeZone() } });

  async function send(): Promise<void> {
    if (draft.trim() && !assistant.busy && (await ask(draft.trim()))) {
      setDraft(typed => (typed === draft ? '' : typed));
    }
  }

  return (
    <section className="cdr-section cdr-schedule-words">
      <label htmlFor={id}>{first ? __('When can you study?') : __('Change something')}</label>
      <textarea
        id={id}
        className="cdr-input"
        rows={first ? 3 : 2}
        value={draft}
        placeholder={
          first
            ? __('30 minutes on weekdays, never Thursday, away 10 to 14 March, done by April')
            : __('An hour on Saturday, away next week')
        }
        onChange={event => setDraft(event.target.value)}
        onKeyDown={event => {
          if (isSubmit(event)) {
            event.preventDefault();
            void send();
          }
        }}
      />
      <div className="cdr-actions">
        {assistant.busy ? (
          <Button icon="stop" onClick={() => void assistant.stop()}>
            {__('Stop')}
          </Button>
        ) : (
          <Button look={first ? 'primary' : 'plain'} disabled={!draft.trim()} onClick={() => void send()}>
            {__('Propose')}
          </Button>
        )}
        <Button look="quiet" icon="sliders" onClick={onForm}>
          {__('Use the form')}
        </Button>
      </div>
      <Failure error={error} />
      {turn && (
        <article className="cdr-turn" data-status={turn.status}>
          <Said text={turn.text} />
          {(turn.provider !== 'builtin' || turn.status === 'failed') && <Workloop turn={turn} latest={false} />}
          <div className="cdr-answer" aria-live="polite" aria-busy={assistant.busy}>
            {turn.answer && <Markdown text={turn.answer} />}
          </div>
          {turn.offerBuiltIn && (
            <Button onClick={() => void ask(turn.text, true)}>{__('Use the built-in teacher')}</Button>
          )}
        </article>
      )}
      {assistant.busy && <Working />}
    </section>
  );
}
