import React from 'react';

import type { SheetDecided, SheetDecision, SheetProposal } from '../api/protocol';
import { Some } from '../class/parts';
import { __ } from '../i18n';
import { Button, Callout, Failure } from '../ui/controls';
import { useAction, useWhen } from '../ui/hooks';
import { Icon } from '../ui/icons';
import { useBook } from './calls';
import { Grid, Notes } from './Grid';

interface ProposalProps {
  proposal: SheetProposal;
  onEdit: () => void;
  onDecided: (sheet: string | null) => Promise<void>;
}

export function Proposal({ proposal, onEdit, onDecided }: ProposalProps) {
  const { post } = useBook();
  const { run, busy, error } = useAction();
  const decide = (approved: boolean) =>
    run(async () => onDecided((await post<SheetDecided>('decide', { proposal: proposal.id, approved })).sheet));
  const unread = proposal.notUnderstood.map(title => __('“{title}”', { title })).join(', ');
  return (
    <section className="cdr-sheet-card" aria-label={__('Proposed sheet')}>
      <div>
        <p className="cdr-eyebrow">{proposal.sheet ? __('Proposed change') : __('Proposed sheet')}</p>
        <h3>{proposal.name}</h3>
      </div>
      <ul className="cdr-sheet-rules" aria-label={__('Rules')}>
        {proposal.rules.map(rule => (
          <li key={rule}>
            <Icon name="check" />
            <span>{rule}</span>
          </li>
        ))}
      </ul>
      {unread && <Callout tone="warning">{__('Not part of this proposal: {words}', { words: unread })}</Callout>}
      {/* Before the buttons, since a note may say that something which was asked for is left out. */}
      <Notes of={proposal.table.notes} />
      <Failure error={error} />
      <div className="cdr-actions">
        <Button look="primary" icon="check" busy={busy} onClick={() => decide(true)}>
          {__('Approve')}
        </Button>
        <Button disabled={busy} onClick={onEdit}>
          {__('Edit')}
        </Button>
        <Button look="quiet" disabled={busy} onClick={() => decide(false)}>
          {__('Reject')}
        </Button>
        <small>{__('Nothing is saved until you approve.')}</small>
      </div>
      <Grid table={{ ...proposal.table, notes: [] }} height={8} />
    </section>
  );
}

function outcome({ outcome, share, added, removed, changed }: SheetDecision): string {
  const counts = { n: Math.round(share * 100), added, removed, changed };
  return {
    approved: __('Approved as proposed'),
    edited: __('Approved with {n}% of its columns edited: {changed} changed, {added} added, {removed} removed', counts),
    rejected: __('Rejected'),
  }[outcome];
}

export function Decisions({ decisions }: { decisions: SheetDecision[] }) {
  const when = useWhen();
  const origins = {
    model: __('From a model'),
    phrases: __('From your words'),
    form: __('From the form'),
    template: __('From a template'),
  };
  return decisions.length ? (
    <details className="cdr-sheet-fold">
      <summary>{__('Earlier proposals ({n})', { n: decisions.length })}</summary>
      <Some of={decisions} first={10}>
        {one => (
          <li key={one.id}>
            <p>{outcome(one)}</p>
            <small>{[one.name, origins[one.origin], when(one.at)].join(' · ')}</small>
          </li>
        )}
      </Some>
    </details>
  ) : null;
}
