import React, { useCallback, useState } from 'react';

import type { Monitoring, ReportLine, TaughtClass, UsageRow } from '../api/protocol';
import { __ } from '../i18n';
import { useServices } from '../services';
import { Callout, Figures, Loaded, Section } from '../ui/controls';
import { duration, moment } from '../ui/format';
import { useFetch } from '../ui/hooks';
import { Icon } from '../ui/icons';
import { Spent } from '../usage/Spent';
import { useHub } from './calls';
import { className, noticeText } from './notices';
import { Folded } from './parts';

export function MonitoringPane({ classes }: { classes: TaughtClass[] }) {
  const hub = useHub();
  const [month, setMonth] = useState('');
  const fetched = useFetch(
    useCallback(() => hub.monitoring(month), [hub, month]),
    'hub',
  );
  return (
    <Loaded from={fetched}>
      {seen => (
        <>
          {seen.months.length > 1 && (
            <select
              className="cdr-input cdr-hub-select"
              aria-label={__('Month')}
              value={seen.month}
              onChange={event => setMonth(event.target.value)}
            >
              {seen.months.map(one => (
                <option key={one}>{one}</option>
              ))}
            </select>
          )}
          <Month seen={seen} classes={classes} />
        </>
      )}
    </Loaded>
  );
}

function Month({ seen, classes }: { seen: Monitoring; classes: TaughtClass[] }) {
  const { language } = useServices().start;
  const { notices, rows, errors, reports } = seen;
  return (
    <>
      {notices.length > 0 && (
        <Section title={__('Notices')}>
          {notices.map((notice, index) => (
            <Callout key={index} tone={notice.kind === 'near' || notice.learner ? 'warning' : 'error'}>
              {noticeText(notice, classes, language)}
              <small>{moment(notice.at, language)}</small>
            </Callout>
          ))}
        </Section>
      )}
      <Spent
        title={__("On the platform's key, {month}", { month: seen.month })}
        tokens={seen.platformTokens}
        limit={seen.platformLimit}
      >
        <Figures
          of={[
            [__("On classes' own keys"), seen.ownTokens.toLocaleString(language)],
            [__('Waiting to be graded'), seen.waitingSubmissions.toLocaleString(language)],
          ]}
        />
      </Spent>
      <Section title={__('By module, model and prompt')}>
        {rows.length === 0 && <p className="cdr-muted">{__('No model was called in this month.')}</p>}
        {rows.map(row => (
          <Row key={[row.module, row.model, row.promptVersion].join()} row={row} />
        ))}
      </Section>
      {errors.length > 0 && (
        <Section title={__('Latest errors')}>
          <div>
            {errors.map(({ at, classId, module, model, outcome, problem, requestId }, index) => (
              <Folded key={index} label={problem || outcome} note={moment(at, language)}>
                <p>{problem}</p>
                <small>
                  {[outcome, className(classes, classId), module, model, requestId].filter(Boolean).join(' · ')}
                </small>
              </Folded>
            ))}
          </div>
        </Section>
      )}
      {reports.length > 0 && (
        <Section title={__('Reported answers')}>
          <div>
            {reports.map(line => (
              <Folded
                key={line.learner + line.traceId}
                label={line.comment || line.question}
                note={moment(line.at, language)}
              >
                <Reported line={line} />
              </Folded>
            ))}
          </div>
        </Section>
      )}
    </>
  );
}

function Row({ row }: { row: UsageRow }) {
  const { language } = useServices().start;
  const count = (n: number) => n.toLocaleString(language);
  const failed = (row.failedTurns / row.turns).toLocaleString(language, { style: 'percent', maximumFractionDigits: 1 });
  return (
    <div className="cdr-tile">
      <strong>{row.model}</strong>
      <small>{__('{module} · prompt {version}', { module: row.module, version: row.promptVersion })}</small>
      <Figures
        of={[
          [__('Turns'), count(row.turns)],
          [__('Error rate'), failed],
          [__('Mean time'), duration(row.meanLatencyMs)],
          [__('95% within'), duration(row.p95LatencyMs)],
          [__('Input'), count(row.inputTokens + row.cacheCreationInputTokens + row.cacheReadInputTokens)],
          [__('Output'), count(row.outputTokens)],
          [__('Calls'), count(row.calls)],
          [__('Failed tools'), count(row.toolFailures)],
          [__('Helpful'), count(row.thumbsUp)],
          [__('Not helpful'), count(row.thumbsDown)],
        ]}
      />
    </div>
  );
}

function Reported({ line: { learner, traceId } }: { line: ReportLine }) {
  const hub = useHub();
  return (
    <Loaded from={useFetch(useCallback(() => hub.reported({ learner, traceId }), [hub, learner, traceId]))}>
      {({ module, model, comment, question, answer, steps, events }) => (
        <>
          <small>{[learner, module, model || __('Built-in teacher')].join(' · ')}</small>
          {comment && <p>{comment}</p>}
          <h4>{__('Question')}</h4>
          <p className="cdr-hub-text">{question}</p>
          <ul className="cdr-lines">
            {steps.map(({ label, detail, error }, index) => (
              <li key={index} data-tone={error ? 'error' : undefined}>
                <Icon name={error ? 'cross' : 'check'} />
                <span>
                  {label} <small>{error ?? detail}</small>
                </span>
              </li>
            ))}
          </ul>
          <h4>{__('Answer')}</h4>
          <p className="cdr-hub-text">{answer}</p>
          <Folded label={__('Whole trace')}>
            <pre className="cdr-hub-text" tabIndex={0}>
              {events}
            </pre>
          </Folded>
        </>
      )}
    </Loaded>
  );
}
