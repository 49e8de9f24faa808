import React from 'react';

import type { Call, UsageReport, UsageRow } from '../api/protocol';
import { __ } from '../i18n';
import { useServices } from '../services';
import { Empty, Figures, Loaded, Page, Section } from '../ui/controls';
import { duration, moment } from '../ui/format';
import { useFetch } from '../ui/hooks';
import { Icon } from '../ui/icons';
import { Spent } from './Spent';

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
        <Section title={__('By model')}>
          {rows.map(row => (
            <ModelUsage key={[row.module, row.model, row.promptVersion].join()} row={row} />
          ))}
        </Section>
      )}
      {latest.length > 0 && (
        <Section title={__('Latest calls')}>
          <ul className="cdr-lines">
            {latest.slice(0, LATEST_SHOWN).map(call => (
              <CallLine key={call.id} call={call} />
            ))}
          </ul>
        </Section>
      )}
      {ratings.length > 0 && (
        <Section title={__('Your ratings')}>
          <ul className="cdr-lines">
            {ratings.map(({ id, thumb, comment, at }) => (
              <li key={id} data-flipped={thumb === 'down' || undefined}>
                <Icon name={thumb ? 'thumb' : 'chat'} />
                <span>{comment || (thumb === 'up' ? __('Helpful') : __('Not helpful'))}</span>
                <small>{moment(at, language)}</small>
              </li>
            ))}
          </ul>
        </Section>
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
    <Spent
      title={lastDay.toLocaleDateString(language, { year: 'numeric', month: 'long' })}
      tokens={tokens}
      limit={limit}
    >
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
    </Spent>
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
      <Figures of={figures.map(([name, value]) => [name, value.toLocaleString(language)])} />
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
