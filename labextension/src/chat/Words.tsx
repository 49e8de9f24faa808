import React, { useId, useState } from 'react';

import type { Api, Question } from '../api/client';
import { __ } from '../i18n';
import { useServices } from '../services';
import { Button, Failure, isSubmit } from '../ui/controls';
import { useStore } from '../ui/hooks';
import { Markdown } from '../ui/Markdown';
import { Workloop } from '../workloop/Workloop';
import { ChatModel } from './model';
import { Said, Working } from './TurnView';

const assistants = new WeakMap<Api, Map<string, ChatModel>>();

/** A view's own conversation, which outlasts the view. */
export function useAssistant(name: string): ChatModel {
  const { api, socket } = useServices();
  const known = assistants.get(api) ?? new Map<string, ChatModel>();
  if (!known.has(name)) {
    assistants.set(api, known.set(name, new ChatModel(api, socket)));
  }
  return known.get(name)!;
}

interface WordsProps {
  assistant: ChatModel;
  about: Pick<Question, 'module' | 'view' | 'subject'>;
  /** Whether there is nothing to change yet. */
  first: boolean;
  label: string;
  example: string;
  onForm?: () => void;
}

/** Where plain words become a proposal. */
export function Words({ assistant, about, first, label, example, onForm }: WordsProps) {
  const { turns, sending, error } = useStore(assistant);
  const [draft, setDraft] = useState('');
  const id = useId();
  const turn = sending === null ? turns.at(-1) : undefined;
  const ask = (text: string, builtIn = false) => assistant.ask({ text, builtIn, ...about });

  async function send(): Promise<void> {
    if (draft.trim() && !assistant.busy && (await ask(draft.trim()))) {
      setDraft(typed => (typed === draft ? '' : typed));
    }
  }

  return (
    <section className="cdr-section cdr-words">
      <label htmlFor={id}>{label}</label>
      <textarea
        id={id}
        className="cdr-input"
        rows={first ? 3 : 2}
        value={draft}
        placeholder={example}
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
        {onForm && (
          <Button look="quiet" icon="sliders" onClick={onForm}>
            {__('Use the form')}
          </Button>
        )}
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
