import React, { useState } from 'react';

import type { Row, Turn } from '../api/protocol';
import { __ } from '../i18n';
import type { Tone } from '../ui/controls';
import { duration } from '../ui/format';
import { Icon, type IconName, Spinner } from '../ui/icons';
import { RawEvents } from './RawEvents';

const KIND_ICONS: Record<Row['kind'], IconName> = {
  tool: 'check',
  clarification: 'question',
  policy: 'shield',
  note: 'info',
  error: 'alert',
};

const isMain = (row: Row) => row.kind !== 'tool';
const hasError = (rows: Row[]) => rows.some(row => row.status === 'error');

function toneOf(group: Row[]): Tone {
  const { kind } = group[0];
  return kind === 'policy' ? 'warning' : hasError(group) ? 'error' : kind === 'clarification' ? 'info' : 'neutral';
}

/** Runs of tool rows in one lane, in the order of the work. A main row stands alone. */
function groupByLane(rows: Row[]): Row[][] {
  const groups: Row[][] = [];
  for (const row of rows) {
    const group = groups.at(-1);
    if (group && !isMain(row) && !isMain(group[0]) && group[0].lane === row.lane) {
      group.push(row);
    } else {
      groups.push([row]);
    }
  }
  return groups;
}

/** The work of one turn. In earlier turns, the steps that went well fold into one line. */
export function Workloop({ turn, latest }: { turn: Turn; latest: boolean }) {
  const [chosen, setChosen] = useState<boolean | null>(null);
  const rows = turn.trace.workloop;
  if (rows.length === 0) {
    return null;
  }
  const open = chosen ?? latest;
  const steps = rows.filter(row => !isMain(row));
  const groups = groupByLane(rows).filter(group => open || isMain(group[0]) || hasError(group));
  return (
    <div className="cdr-workloop">
      {steps.length > 0 && (
        <button type="button" className="cdr-fold" aria-expanded={open} onClick={() => setChosen(!open)}>
          <Icon name="chevron" />
          {steps.length === 1 ? __('1 step') : __('{n} steps', { n: steps.length })}
          {turn.status !== 'running' && ` · ${duration(Math.max(...rows.map(row => row.turnElapsedMs)))}`}
        </button>
      )}
      {groups.map(group => {
        const [first] = group;
        return (
          <div key={first.id} className="cdr-lane" data-kind={first.kind} data-tone={toneOf(group)}>
            {!isMain(first) && first.laneLabel && <h3 className="cdr-eyebrow">{first.laneLabel}</h3>}
            {group.map(row => (
              <RowView key={row.id} turn={turn} row={row} />
            ))}
          </div>
        );
      })}
    </div>
  );
}

function RowView({ turn, row }: { turn: Turn; row: Row }) {
  const [open, setOpen] = useState(false);
  const failed = row.status === 'error';
  const status = { running: __('Running'), done: __('Done'), error: __('Failed') }[row.status];
  return (
    <div className="cdr-row" data-status={row.status} data-tool={row.tool}>
      <span className="cdr-row-mark" role="img" aria-label={status}>
        {row.status === 'running' ? (
          <Spinner />
        ) : (
          <Icon name={failed && !isMain(row) ? 'cross' : KIND_ICONS[row.kind]} />
        )}
      </span>
      <div className="cdr-row-text">
        <button
          type="button"
          className="cdr-row-label"
          title={__('Show the raw input and output')}
          aria-expanded={open}
          onClick={() => setOpen(!open)}
        >
          {row.workLabel}
          <Icon name="chevron" />
        </button>
        {row.workDetail && <p className="cdr-row-detail">{row.workDetail}</p>}
        {row.error && !row.workDetail.includes(row.error) && <p className="cdr-row-detail">{row.error}</p>}
        {open && <RawEvents key={row.status} turn={turn} row={row} />}
      </div>
    </div>
  );
}
