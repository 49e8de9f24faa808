import React from 'react';

import type { Confirm } from '../api/protocol';
import { __ } from '../i18n';
import { CommandIds, useServices } from '../services';
import { Button, Failure } from '../ui/controls';
import { Diff } from '../ui/Diff';
import { useAction } from '../ui/hooks';
import { Icon } from '../ui/icons';

/** It never takes the focus: a key meant for something else must not approve it. */
export function ConfirmCard({ confirm }: { confirm: Confirm }) {
  const { api, commands } = useServices();
  const { run, busy, error } = useAction();

  function decide(approved: boolean): void {
    run(() => api.decide(confirm.id, { approved }));
    void commands.execute(CommandIds.show);
  }

  return (
    <section className="cdr-confirm" aria-label={confirm.title}>
      <h3>
        <Icon name="shield" />
        {confirm.title}
      </h3>
      {confirm.detail && <p>{confirm.detail}</p>}
      {confirm.diff && <Diff diff={confirm.diff} label={__('The proposed change')} />}
      <Failure error={error} />
      <div className="cdr-actions">
        <Button look="primary" disabled={busy} onClick={() => decide(true)}>
          {__('Approve')}
        </Button>
        <Button disabled={busy} onClick={() => decide(false)}>
          {__('Decline')}
        </Button>
      </div>
    </section>
  );
}
