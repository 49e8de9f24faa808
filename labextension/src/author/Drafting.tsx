import React, { useState } from 'react';

import type { AuthorProposal, LessonForm, SectionForm } from '../api/protocol';
import { __ } from '../i18n';
import { CommandIds, useServices } from '../services';
import { Button, Callout, Failure } from '../ui/controls';
import { Diff } from '../ui/Diff';
import { useAction, useStore } from '../ui/hooks';
import { Icon, Spinner } from '../ui/icons';
import type { AuthorModel, Commission } from './model';

interface DraftingProps {
  model: AuthorModel;
  form: LessonForm;
  section?: SectionForm;
  hasModel: boolean;
}

export function Drafting({ model, form, section, hasModel }: DraftingProps) {
  const { commands } = useServices();
  const { proposal, approved } = useStore(model);
  const { run, busy, error } = useAction();
  const [topic, setTopic] = useState('');
  const offers: [Commission['wanted'], string, boolean][] = [
    ['hints', __('Draft hints'), !!section?.exercise],
    ['cases', __('Draft cases'), !!section?.exercise?.takesCases],
    ['section', __('Draft a section'), true],
  ];
  return (
    <section className="cdr-section cdr-author-drafting" aria-label={__('Draft with a model')}>
      <h3 className="cdr-eyebrow">{__('Draft with a model')}</h3>
      <div className="cdr-actions">
        {offers.map(([wanted, label, possible]) => (
          <Button
            key={wanted}
            disabled={!hasModel || !possible || busy}
            title={!hasModel ? __('Needs a model') : possible ? undefined : __('Select an exercise that has tests.')}
            onClick={() => run(() => model.propose({ wanted, section: section?.id ?? null, topic }))}
          >
            {label}
          </Button>
        ))}
      </div>
      {hasModel ? (
        <>
          <input
            className="cdr-input"
            aria-label={__('Topic of a new section')}
            placeholder={__('Topic of a new section')}
            value={topic}
            onChange={event => setTopic(event.target.value)}
          />
          <small>{__('The model is sent the selected section, with its solution and tests.')}</small>
        </>
      ) : (
        <small>
          {__('Drafting needs a model.')}{' '}
          <button type="button" onClick={() => void commands.execute(CommandIds.show, { view: 'settings' })}>
            {__('Turn one on in Settings')}
          </button>
        </small>
      )}
      <div role="status">
        {busy && (
          <p className="cdr-loading">
            <Spinner /> {__('Drafting, then running the draft…')}
          </p>
        )}
      </div>
      <Failure error={error} />
      {proposal && <Proposal model={model} proposal={proposal} old={proposal.digest !== form.digest} />}
      {approved && (
        <Callout
          tone="success"
          action={
            <Button icon="undo" onClick={() => run(() => model.undo(approved))}>
              {__('Undo')}
            </Button>
          }
        >
          {__('The draft is in your notebook.')}
        </Callout>
      )}
    </section>
  );
}

function Proposal({ model, proposal, old }: { model: AuthorModel; proposal: AuthorProposal; old: boolean }) {
  const { run, busy, error } = useAction();
  return (
    <section ref={bringIntoView} className="cdr-confirm" aria-label={proposal.title}>
      <h3>
        <Icon name="shield" />
        {proposal.title}
      </h3>
      <p>{old ? __('The lesson has changed since this draft was verified. Draft it again.') : proposal.evidence}</p>
      <Diff diff={proposal.diff} label={__('The change')} />
      <Failure error={error} />
      <div className="cdr-actions">
        <Button look="primary" disabled={old} busy={busy} onClick={() => run(() => model.approve(proposal))}>
          {__('Approve')}
        </Button>
        <Button onClick={() => model.dismiss()}>{__('Decline')}</Button>
      </div>
    </section>
  );
}

function bringIntoView(node: HTMLElement | null): void {
  node?.scrollIntoView({ block: 'nearest' });
}
