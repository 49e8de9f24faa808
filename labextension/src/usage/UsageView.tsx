import React from 'react';

import type { Call, UsageReport, UsageRow } from '../api/protocol';
import { __ } from '../i18n';
import { useServices } from '../services';
import { Empty, Loaded, Meter, Page } from '../ui/controls';
import { duration, moment } from '../ui/format';
import { useFetch } from '../ui/hooks';
import { Icon } from '../ui/icons';

const NEAR_LIMIT = 0.8;
const LATEST_SHOWN = 10;

export function UsageView() {
  const { api } = useServices();
  return (
    <Page title={__('Usage')}>
      <Loaded from={useFetch(api.usage)}>{report => <Report report={report} />}</Loaded>
    </Page>
  );
}

function Report({ report }: { report: UsageReport }) {
  const { rows, latest, ratings } = report;
  const { language } = useServices().start;
  return (
    <>
      <Month report={report} />
      {rows.length === 0 ? (
        <Empty icon="chart">{__('No model has been called this month. The built-in teacher uses no tokens.')}</Empty>
      ) : (
        <section className="cdr-section">
          <h3 className="cdr-eyebrow">{__('By model')}</h3>
          {rows.map(row => (
            <ModelUsage key={[row.module, row.model, row.promptVersion].join()} row={row} />
          ))}
        </section>
      )}
      {latest.length > 0 && (
        <section className="cdr-section">
          <h3 className="cdr-eyebrow">{__('Latest calls')}</h3>
          <ul className="cdr-lines">
            {latest.slice(0, LATEST_SHOWN).map(call => (
              <CallLine key={call.id} call={call} />
            ))}
          </ul>
        </section>
      )}
      {ratings.length > 0 && (
        <section className="cdr-section">
          <h3 className="cdr-eyebrow">{__('Your ratings')}</h3>
          <ul className="cdr-lines">
            {ratings.map(({ id, thumb, comment, at }) => (
              <li key={id} data-flipped={thumb === 'down' || undefined}>
                <Icon name={thumb ? 'thumb' : 'chat'} />
                <span>{comment || (thumb === 'up' ? __('Helpful') : __('Not helpful'))}</span>
                <small>{moment(at, language)}</small>
              </li>
            ))}
          </ul>
        </section>
      )}
    </>
  );
}

function Month({ report: { month, tokens, limit, days } }: { report: UsageReport }) {
  const { language } = useServices().start;
  const [year, number] = month.split('-').map(Number);
  const lastDay = new Date(year, number, 0);
  const byDay = new Map(days.map(({ day, tokens }) => [Number(day.slice(-2)), tokens]));
  const peak = Math.max(1, ...byDay.values());
  return (
    <section className="cdr-tile cdr-month">
      <small>{lastDay.toLocaleDateString(language, { year: 'numeric', month: 'long' })}</small>
      <p>
        <strong>{tokens.toLocaleString(language)}</strong>{' '}
        {limit ? __('of {limit} tokens', { limit: limit.toLocaleString(language) }) : __('tokens')}
      </p>
      {limit > 0 && (
        <Meter
          value={tokens}
          max={limit}
          label={__('Monthly token limit')}
          tone={tokens >= limit * NEAR_LIMIT ? 'warning' : 'info'}
        />
      )}
      {tokens > 0 && (
        <div className="cdr-days" role="group" aria-label={__('Tokens by day')}>
          {Array.from({ length: lastDay.getDate() }, (_, index) => {
            const used = byDay.get(index + 1) ?? 0;
            const day = new Date(year, number - 1, index + 1).toLocaleDateString(language, { dateStyle: 'medium' });
            const title = __('{day}: {n} tokens', { day, n: used.toLocaleString(language) });
            return (
              <span
                key={index}
                role="img"
                title={title}
                aria-hidden={!used}
                style={{ height: `${(used / peak) * 100}%` }}
              />
            );
          })}
        </div>
      )}
    </section>
  );
}

function ModelUsage({ row }: { row: UsageRow }) {
  const { language } = useServices().start;
  const figures: [string, number | string][] = [
    [__('Calls'), row.calls],
    [__('Failed calls'), row.failures],
    [__('Input'), row.inputTokens],
    [__('Output'), row.outputTokens],
    [__('Cache read'), row.cacheReadInputTokens],
    [__('Cache written'), row.cacheCreationInputTokens],
    [__('Mean time'), duration(row.meanLatencyMs)],
    [__('95% within'), duration(row.p95LatencyMs)],
    [__('Helpful'), row.thumbsUp],
    [__('Not helpful'), row.thumbsDown],
    [__('Failed tools'), row.toolFailures],
  ];
  return (
    <div className="cdr-tile">
      <strong>{row.model}</strong>
      <small>{__('{module} · prompt {version}', { module: row.module, version: row.promptVersion })}</small>
      <dl className="cdr-figures">
        {figures.map(([name, value]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{value.toLocaleString(language)}</dd>
          </div>
        ))}
      </dl>
    </div>
  );
}

function CallLine({ call: { outcome, usage, latencyMs, at, model, requestId } }: { call: Call }) {
  const { language } = useServices().start;
  const tokens = usage.inputTokens + usage.outputTokens + usage.cacheReadInputTokens + usage.cacheCreationInputTokens;
  const failed = outcome !== 'ok' && outcome !== 'cancelled';
  const parts = [
    failed ? __('Failed ({reason})', { reason: outcome }) : outcome === 'cancelled' && __('Stopped'),
    __('{n} tokens', { n: tokens.toLocaleString(language) }),
    duration(latencyMs),
  ];
  return (
    <li data-tone={failed ? 'error' : undefined} title={[model, requestId].filter(Boolean).join(' · ')}>
      <Icon name={failed ? 'cross' : outcome === 'ok' ? 'check' : 'stop'} />
      <span>{parts.filter(Boolean).join(' · ')}</span>
      <small>{moment(at, language)}</small>
    </li>
  );
}
