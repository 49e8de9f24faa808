import React, { useMemo, useState } from 'react';

import type { Socket } from '../api/socket';
import { ChatModel, turnId } from '../chat/model';
import { Rating } from '../chat/Rating';
import { Said, Working } from '../chat/TurnView';
import { __ } from '../i18n';
import { type Services, ServicesContext, useServices } from '../services';
import { Button, Failure, IconButton, isSubmit } from '../ui/controls';
import { useStore } from '../ui/hooks';
import { Markdown } from '../ui/Markdown';
import { Workloop } from '../workloop/Workloop';

/** A model listens to its socket for good, so each class gets one, which also outlasts a visit to another view. */
const conversations = new WeakMap<Socket, Map<string, ChatModel>>();

function conversationOf({ api, socket }: Services, classId: string): ChatModel {
  const known = conversations.get(socket) ?? new Map<string, ChatModel>();
  const chat = known.get(classId) ?? new ChatModel(api, socket);
  conversations.set(socket, known.set(classId, chat));
  return chat;
}

export function AskBox({ classId }: { classId: string }) {
  const shared = useServices();
  const services = useMemo(() => ({ ...shared, chat: conversationOf(shared, classId) }), [shared, classId]);
  const { chat } = services;
  const { turns, sending, error } = useStore(chat);
  const [draft, setDraft] = useState('');
  const turn = sending === null ? turns.at(-1) : undefined;
  const ask = (text: string, builtIn = false) =>
    chat.ask({ text, builtIn, module: 'class', view: 'class', subject: { class: classId } });

  async function send(): Promise<void> {
    if (draft.trim() && !chat.busy && (await ask(draft.trim()))) {
      setDraft('');
    }
  }

  return (
    <ServicesContext.Provider value={services}>
      <section className="cdr-section" aria-label={__('Class assistant')}>
        <div className="cdr-inline-form">
          <input
            className="cdr-input"
            aria-label={__('Ask about this class')}
            placeholder={__('Ask about this class')}
            value={draft}
            onChange={event => setDraft(event.target.value)}
            onKeyDown={event => isSubmit(event) && void send()}
          />
          {chat.busy ? (
            <IconButton icon="stop" label={__('Stop')} onClick={() => void chat.stop()} />
          ) : (
            <IconButton
              look="primary"
              icon="send"
              label={__('Ask')}
              disabled={!draft.trim()}
              onClick={() => void send()}
            />
          )}
        </div>
        <Failure error={error} />
        {sending !== null && <Working />}
        {turn && (
          <article key={turnId(turn)} className="cdr-class-turn" data-status={turn.status}>
            <Said text={turn.text} />
            <Workloop turn={turn} latest />
            <div className="cdr-answer" aria-live="polite" aria-busy={chat.busy}>
              <Markdown text={turn.answer} />
            </div>
            {turn.offerBuiltIn && (
              <Button onClick={() => void ask(turn.text, true)}>{__('Use the built-in teacher')}</Button>
            )}
            {turn.chips.length > 0 && (
              <div className="cdr-chips" role="group" aria-label={__('Suggested replies')}>
                {turn.chips.map(text => (
                  <button key={text} type="button" className="cdr-chip" onClick={() => void ask(text)}>
                    {text}
                  </button>
                ))}
              </div>
            )}
            {!chat.busy && (
              <Rating turn={turn}>
                <Button look="quiet" icon="cross" onClick={() => chat.startNew()}>
                  {__('Close')}
                </Button>
              </Rating>
            )}
          </article>
        )}
      </section>
    </ServicesContext.Provider>
  );
}
