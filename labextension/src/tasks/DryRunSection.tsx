import React from 'react';

import type { DryRunView, EffectGroup } from '../api/protocol';
import { __ } from '../i18n';
import { Button, Callout, Failure } from '../ui/controls';
import { useAction, useWhen } from '../ui/hooks';
import { Spinner } from '../ui/icons';
import { Fold, Output } from './parts';
import type { RecipeProps } from './RecipePage';

const CANNOT_BE_UNDONE: EffectGroup['kind'][] = ['delete', 'overwrite', 'modify'];

export function DryRunSection({ recipe, calls, replace }: RecipeProps) {
  const { run, busy, error } = useAction();
  const stopping = useAction();
  const { dryRun, rehearsing, sites } = recipe;
  const start = (allowed: string[]) => () => run(() => calls.dryRun(allowed).then(replace));
  const working = busy || rehearsing !== null;
  return (
    <section className="cdr-section" aria-label={__('Dry run')}>
      <h3 className="cdr-eyebrow">{__('Dry run')}</h3>
      {working ? (
        <p className="cdr-loading" role="status">
          <Spinner />
          {rehearsing ? __('{n} files so far', { n: rehearsing.toLocaleString() }) : __('Trying it out…')}
        </p>
      ) : (
        dryRun && <Findings dryRun={dryRun} />
      )}
      <div className="cdr-actions">
        {!working &&
          dryRun?.wantedSites.map(site => (
            <Button key={site} look="primary" onClick={start([...sites, site])}>
              {__('Allow reading {site}', { site })}
            </Button>
          ))}
        <Button
          look={dryRun || working ? 'plain' : 'primary'}
          icon={working ? 'stop' : 'eye'}
          onClick={working ? () => stopping.run(calls.stop) : start(sites)}
        >
          {working ? __('Stop') : dryRun ? __('Dry-run again') : __('Dry-run it')}
        </Button>
        {!working &&
          sites.map(site => (
            <Button key={site} look="quiet" icon="cross" onClick={start(sites.filter(other => other !== site))}>
              {__('Stop allowing {site}', { site })}
            </Button>
          ))}
      </div>
      <Failure error={error ?? stopping.error} />
    </section>
  );
}

function Findings({ dryRun }: { dryRun: DryRunView }) {
  const when = useWhen();
  const { status, problem, caveat, groups, output, at } = dryRun;
  return (
    <>
      <Callout tone={status === 'passed' ? 'success' : status === 'failed' ? 'error' : 'warning'}>
        {problem ?? (groups.length ? __('Passed') : __('Passed. It would change nothing.'))}
        <small>{when(at)}</small>
      </Callout>
      {caveat && <Callout tone="warning">{caveat}</Callout>}
      <div>
        {groups.map(group => (
          <Effects key={group.kind} group={group} />
        ))}
        {output && (
          <Fold summary={<span className="cdr-muted">{__('What it printed')}</span>} open={status === 'failed'}>
            <Output text={output} label={__('What it printed')} />
          </Fold>
        )}
      </div>
    </>
  );
}

function Effects({ group: { kind, phrase, count, effects } }: { group: EffectGroup }) {
  const risky = CANNOT_BE_UNDONE.includes(kind);
  return (
    <Fold summary={<span>{phrase}</span>} tone={risky ? 'error' : undefined} open={risky}>
      <ul className="cdr-task-effects" tabIndex={0} aria-label={phrase}>
        {effects.map(({ target, destination, blocked }, index) => (
          <li key={index}>
            {target}
            {destination && <small>→ {destination}</small>}
            {blocked && <small>{__('blocked in the dry run')}</small>}
          </li>
        ))}
        {count > effects.length && <li>{__('and {n} more', { n: (count - effects.length).toLocaleString() })}</li>}
      </ul>
    </Fold>
  );
}
