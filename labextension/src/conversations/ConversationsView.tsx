import React, { useState } from 'react';

import type { ConversationInfo } from '../api/protocol';
import { __ } from '../i18n';
import { CommandIds, useServices } from '../services';
import { Button, DeleteOrKeep, Empty, Failure, IconButton, Loaded, Page } from '../ui/controls';
import { moment } from '../ui/format';
import { useAction, useFetch } from '../ui/hooks';

export function ConversationsView() {
  const { api, commands } = useServices();
  const list = useFetch(api.conversations);
  const startNew = (
    <Button icon="plus" onClick={() => void commands.execute(CommandIds.newConversation)}>
      {__('New')}
    </Button>
  );
  return (
    <Page title={__('Conversations')} action={startNew}>
      <Loaded from={list}>
        {({ conversations }) =>
          conversations.length ? (
            <ul className="cdr-conversations">
              {conversations.map(info => (
                <Entry key={info.id} info={info} deleted={list.reload} />
              ))}
            </ul>
          ) : (
            <Empty icon="chat">{__('Your conversations with the teacher will be kept here.')}</Empty>
          )
        }
      </Loaded>
    </Page>
  );
}

function Entry({ info, deleted }: { info: ConversationInfo; deleted: () => void }) {
  const { chat, commands, start } = useServices();
  const [deleting, setDeleting] = useState(false);
  const { run, busy, error } = useAction();
  const count = info.turnCount === 1 ? __('1 message') : __('{n} messages', { n: info.turnCount });

  function resume(): void {
    void chat.resume(info.id);
    void commands.execute(CommandIds.show);
  }

  return (
    <li aria-current={info.id === chat.state.id}>
      <button type="button" className="cdr-conversation" onClick={resume}>
        <span className="cdr-clipped">{info.title}</span>
        <small>{`${moment(info.updatedAt, start.language)} · ${count}`}</small>
      </button>
      <IconButton
        icon="trash"
        label={__('Delete “{title}”', { title: info.title })}
        aria-expanded={deleting}
        onClick={() => setDeleting(!deleting)}
      />
      {deleting && (
        <div className="cdr-conversation-delete">
          <p>{__('Delete this conversation for good? Your notebooks and progress stay.')}</p>
          <Failure error={error} />
          <DeleteOrKeep
            label={__('Delete')}
            busy={busy}
            onDelete={() => run(() => chat.delete(info.id).then(deleted))}
            onKeep={() => setDeleting(false)}
          />
        </div>
      )}
    </li>
  );
}
