import React, { useState } from 'react';

import type { ScheduleState } from '../api/protocol';
import { useAssistant, Words } from '../chat/Words';
import { __ } from '../i18n';
import { CommandIds, useServices } from '../services';
import { Button, Empty, Loaded, Page } from '../ui/controls';
import { Approved, Upkeep } from './Approved';
import { timeZone, useSchedule } from './calls';
import { Form } from './Form';
import { Proposal } from './Proposal';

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
  const assistant = useAssistant('schedule');
  const [editing, setEditing] = useState(false);
  const { approved, proposal, today } = state;
  const first = !approved && !proposal;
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
      <Words
        assistant={assistant}
        about={{ module: 'schedule', view: 'schedule', subject: { timeZone: timeZone() } }}
        first={first}
        label={first ? __('When can you study?') : __('Change something')}
        example={
          first
            ? __('30 minutes on weekdays, never Thursday, away 10 to 14 March, done by April')
            : __('An hour on Saturday, away next week')
        }
        onForm={edit}
      />
      {proposal && <Proposal key={proposal.id} proposal={proposal} today={today} onEdit={edit} onDecided={moveOn} />}
      {approved && !proposal && <Upkeep timetable={approved} />}
    </>
  );
}
