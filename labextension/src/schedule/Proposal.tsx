import React from 'react';

import type { ScheduleConflict, ScheduleProposal } from '../api/protocol';
import { __ } from '../i18n';
import { Button, Callout, Failure } from '../ui/controls';
import { useAction } from '../ui/hooks';
import { Icon } from '../ui/icons';
import { useScheduleCalls } from './calls';
import { Week } from './Week';

interface ProposalProps {
  proposal: ScheduleProposal;
  today: string;
  onEdit: () => void;
  onDecided: () => void;
}

export function Proposal({ proposal, today, onEdit, onDecided }: ProposalProps) {
  const calls = useScheduleCalls();
  const { run, busy, error } = useAction();
  const { conflict, repair, moved } = proposal;
  const title = repair ? __('Proposed repair') : __('Proposed schedule');
  return (
    <section className="cdr-section cdr-schedule-proposal" aria-label={title}>
      <div className="cdr-schedule-card" data-tone={conflict ? 'warning' : 'info'}>
        <h3 className="cdr-eyebrow">{title}</h3>
        <strong>{proposal.summary}</strong>
        {repair && !conflict && (
          <p>
            {moved
              ? __('Coming sessions that move to make room: {n}.', { n: moved })
              : __('Every coming session keeps its day.')}
          </p>
        )}
        <Rules rules={proposal.rules} clashing={conflict?.rules} />
        {proposal.notUnderstood.length > 0 && (
          <Callout tone="warning">
            <small>{__('Not understood, and left out')}</small>
            {proposal.notUnderstood.map(title => __('“{title}”', { title })).join(', ')}
          </Callout>
        )}
        {proposal.notes.map(note => (
          <p key={note}>{note}</p>
        ))}
        {conflict && <Fixes conflict={conflict} repair={repair} onDecided={onDecided} />}
        <Failure error={error} />
        <div className="cdr-actions">
          {!conflict && (
            <Button look="primary" busy={busy} onClick={() => run(() => calls.approve(proposal.id).then(onDecided))}>
              {__('Approve')}
            </Button>
          )}
          <Button onClick={onEdit}>{__('Edit')}</Button>
          <Button look="quiet" disabled={busy} onClick={() => run(() => calls.discard().then(onDecided))}>
            {__('Discard')}
          </Button>
        </div>
      </div>
      {!conflict && <Week timetable={proposal} today={today} />}
    </section>
  );
}

export function Rules({ rules, clashing = [] }: { rules: string[]; clashing?: string[] }) {
  const others = rules.filter(rule => !clashing.includes(rule));
  return (
    <>
      {clashing.length > 0 && <RuleList rules={clashing} label={__('These cannot all hold')} clash />}
      <RuleList rules={others} label={clashing.length ? __('Not in the way') : __('Constraints')} />
    </>
  );
}

function RuleList({ rules, label, clash }: { rules: string[]; label: string; clash?: boolean }) {
  return (
    <div className="cdr-schedule-rules" data-clash={clash}>
      <small aria-hidden>{label}</small>
      <ul aria-label={label}>
        {rules.map((rule, index) => (
          <li key={index}>
            <Icon name={clash ? 'alert' : 'check'} />
            {rule}
          </li>
        ))}
      </ul>
    </div>
  );
}

function Fixes({
  conflict,
  repair,
  onDecided,
}: {
  conflict: ScheduleConflict;
  repair: boolean;
  onDecided: () => void;
}) {
  const calls = useScheduleCalls();
  const { run, busy, error } = useAction();
  const propose = repair ? calls.repair : calls.propose;
  return (
    <div className="cdr-schedule-fixes" role="group" aria-label={__('Changes that would do')}>
      <small>
        {conflict.fixes.length
          ? __('Any one of these would do, the smallest first')
          : __('No single change is enough. Give it more time, or choose a shorter plan.')}
      </small>
      {conflict.fixes.map(({ text, constraints }) => (
        <Button key={text} disabled={busy} onClick={() => run(() => propose(constraints).then(onDecided))}>
          {text}
          <Icon name="arrow" />
        </Button>
      ))}
      <Failure error={error} />
    </div>
  );
}
