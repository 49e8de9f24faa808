import React, { useState } from 'react';

import type { ScheduleState } from '../api/protocol';
import { __ } from '../i18n';
import { CommandIds, useServices } from '../services';
import { Button, Empty, Loaded, Page } from '../ui/controls';
import { Approved, Upkeep } from './Approved';
import { useSchedule } from './calls';
import { Form } from './Form';
import { Proposal } from './Proposal';
import { useAssistant, Words } from './Words';

export function ScheduleView() {
  const schedule = useSchedule();
  return (
    <Page title={__('Schedule')}>
      <Loaded from={schedule}>{state => <Schedule state={state} />}</Loaded>
    </Page>
  );
}

function Schedule({ state }: { state: ScheduleState }) {
  const { commands } = useServices();
  const assistant = useAssistant();
  const [editing, setEditing] = useState(false);
  const { approved, proposal, today } = state;
  // What the assistant last said is about a proposal that these replace.
  const moveOn = () => assistant.startNew();

  function edit(): void {
    moveOn();
    setEditing(true);
  }

  if (!state.hasWork && !approved) {
    return (
      <>
        <Empty icon="calendar">{__('A schedule fits your plan into your week. Choose what to learn first.')}</Empty>
        <Button look="primary" onClick={() => void commands.execute(CommandIds.show, { view: 'chat' })}>
          {__('Name a goal')}
        </Button>
      </>
    );
  }
  if (editing) {
    return <Form from={state.starting} today={today} onClose={() => setEditing(false)} />;
  }
  return (
    <>
      {approved && !proposal && <Approved timetable={approved} state={state} />}
      <Words first={!approved && !proposal} onForm={edit} />
      {proposal && <Proposal key={proposal.id} proposal={proposal} today={today} onEdit={edit} onDecided={moveOn} />}
      {approved && !proposal && <Upkeep timetable={approved} />}
    </>
  );
}
