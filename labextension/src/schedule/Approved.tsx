import React, { useState } from 'react';

import type { ScheduleState, Timetable } from '../api/protocol';
import { __ } from '../i18n';
import { Button, Callout, DeleteOrKeep, Failure } from '../ui/controls';
import { saveFile } from '../ui/download';
import { useAction } from '../ui/hooks';
import { useScheduleCalls } from './calls';
import { Rules } from './Proposal';
import { Week } from './Week';

export function Approved({ timetable, state }: { timetable: Timetable; state: ScheduleState }) {
  return (
    <section className="cdr-section" aria-label={__('Your schedule')}>
      <p>{timetable.summary}</p>
      <Outdated reasons={state.outdated} />
      <Week timetable={timetable} today={state.today} openable />
    </section>
  );
}

export function Outdated({ reasons, onProposed }: { reasons: string[]; onProposed?: () => unknown }) {
  const calls = useScheduleCalls();
  const { run, busy, error } = useAction();
  const repair = (
    <Button busy={busy} onClick={() => run(() => calls.repair().then(onProposed))}>
      {__('Propose a repair')}
    </Button>
  );
  return reasons.length ? (
    <>
      <Callout tone="warning" action={repair}>
        {reasons.join(' ')}
      </Callout>
      <Failure error={error} />
    </>
  ) : null;
}

function Export() {
  const calls = useScheduleCalls();
  const { run, busy, error } = useAction();
  const save = async () => saveFile('study-schedule.ics', (await calls.calendar()).text, 'text/calendar');
  return (
    <>
      <Button icon="download" busy={busy} onClick={() => run(save)}>
        {__('Export to a calendar')}
      </Button>
      <Failure error={error} />
    </>
  );
}

export function Upkeep({ timetable }: { timetable: Timetable }) {
  const calls = useScheduleCalls();
  const { run, busy, error } = useAction();
  const [removing, setRemoving] = useState(false);
  return (
    <section className="cdr-section">
      <Rules rules={timetable.rules} />
      <div className="cdr-actions">
        <Export />
        <Button look="quiet" icon="trash" aria-expanded={removing} onClick={() => setRemoving(!removing)}>
          {__('Remove…')}
        </Button>
      </div>
      {removing && (
        <>
          <p>{__('Stop following this schedule? Your plan and your progress stay.')}</p>
          <DeleteOrKeep
            label={__('Remove the schedule')}
            busy={busy}
            onDelete={() => run(calls.remove)}
            onKeep={() => setRemoving(false)}
          />
        </>
      )}
      <Failure error={error} />
    </section>
  );
}
