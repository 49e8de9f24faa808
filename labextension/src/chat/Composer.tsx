import React, { memo, useState } from 'react';

import { __ } from '../i18n';
import { CommandIds, useServices } from '../services';
import { Button, IconButton, isSubmit } from '../ui/controls';
import { useAsk } from './useAsk';

export const Composer = memo(function Composer({ busy, fresh }: { busy: boolean; fresh: boolean }) {
  const { chat, commands } = useServices();
  const ask = useAsk();
  const [draft, setDraft] = useState('');
  const text = draft.trim();

  async function send(): Promise<void> {
    if (text && !busy) {
      setDraft('');
      if (!(await ask({ text }))) {
        setDraft(typed => [draft, typed].filter(Boolean).join('\n'));
      }
    }
  }

  function onKeyDown(event: React.KeyboardEvent): void {
    if (isSubmit(event)) {
      event.preventDefault();
      void send();
    } else if (event.key === 'Escape' && busy && !event.nativeEvent.isComposing) {
      void chat.stop();
    }
  }

  return (
    <div className="cdr-composer">
      <div className="cdr-composer-field" data-text={draft}>
        <textarea
          rows={1}
          value={draft}
          aria-label={__('Message to the teacher')}
          placeholder={fresh ? __('I want to learn…') : __('Ask, or name a goal')}
          data-first-focus
          onChange={event => setDraft(event.target.value)}
          onKeyDown={onKeyDown}
        />
      </div>
      <div className="cdr-composer-bar">
        {busy ? (
          <Button icon="stop" onClick={() => void chat.stop()}>
            {__('Stop')}
          </Button>
        ) : (
          <IconButton look="primary" icon="send" label={__('Send')} disabled={!text} onClick={() => void send()} />
        )}
        {!fresh && (
          <Button look="quiet" icon="plus" onClick={() => void commands.execute(CommandIds.newConversation)}>
            {__('New conversation')}
          </Button>
        )}
      </div>
    </div>
  );
});
