import React, { useState } from 'react';

import type { Turn } from '../api/protocol';
import { __ } from '../i18n';
import { Button, Failure } from '../ui/controls';
import { useAction } from '../ui/hooks';
import { useHub, useMyClasses } from './calls';

/** Shows nothing unless the user is in a class on a Hub. */
export function ReportAnswer({ turn, comment }: { turn: Turn; comment: string }) {
  const hub = useHub();
  const status = useMyClasses().data?.status;
  const { run, busy, error } = useAction();
  const [sent, setSent] = useState(false);
  if (!status?.joined.length && !status?.taught.length) {
    return null;
  }

  async function send(): Promise<void> {
    await hub.report({ conversationId: turn.conversationId, traceId: turn.trace.traceId, comment });
    setSent(true);
  }

  return (
    <div className="cdr-hub-report">
      <small role="status">
        {sent
          ? __('This answer is reported.')
          : __(
              "A report shows the Hub's administrators your name, this message and answer, the steps between and your comment.",
            )}
      </small>
      {!sent && (
        <Button icon="alert" busy={busy} onClick={() => run(send)}>
          {__('Report this answer')}
        </Button>
      )}
      <Failure error={error} />
    </div>
  );
}
