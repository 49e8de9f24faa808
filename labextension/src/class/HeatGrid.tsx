import React, { memo, useCallback, useContext, useId, useLayoutEffect, useRef, useState } from 'react';

import type { ClassOutcome, HeatRow } from '../api/protocol';
import { __ } from '../i18n';
import { levelLabel, levelMark, OpenLearner } from './parts';

const CELL = 28;
/** Columns widen to fill a tab, and from this width on they hold the percentage too. */
const ROOMY_CELL = 50;
const WIDEST_CELL = 72;
const HEAD = 132;
/** The window moves by this many cells at a time, and reaches as many past each edge. */
const STEP = 4;
const PAGE_ROWS = 15;

interface GridProps {
  outcomes: ClassOutcome[];
  rows: HeatRow[];
  sortedBy: string | null;
  sortBy: (outcome: string) => void;
}

/** Row -1 is the headings. */
type Place = [row: number, column: number];

const range = (from: number, to: number) => Array.from({ length: Math.max(to - from, 0) }, (_, step) => from + step);
const clamp = (value: number, least: number, most: number) => Math.min(Math.max(value, least), most);
const firstOf = (offset: number, size: number) => Math.max((Math.floor(offset / size / STEP) - 1) * STEP, 0);
const spanOf = (pixels: number, size: number) => Math.ceil(pixels / size) + 3 * STEP;

function cellText(row: HeatRow, column: number): string {
  const label = levelLabel(row.levels[column]);
  return row.percents[column] < 0 ? label : `${label}, ${row.percents[column]}%`;
}

/** Only the cells in and near sight exist, so a thousand learners cost what thirty do. */
export function HeatGrid({ outcomes, rows, sortedBy, sortBy }: GridProps) {
  const open = useContext(OpenLearner);
  const id = useId();
  const scroller = useRef<HTMLDivElement>(null);
  const [sight, setSight] = useState({ top: 0, left: 0, height: 0, width: 0, name: 0, cell: CELL });
  const { name, cell } = sight;
  const [wanted, setWanted] = useState<Place>([-1, 0]);
  const within = ([r, c]: Place): Place => [clamp(r, -1, rows.length - 1), clamp(c, 0, outcomes.length - 1)];
  const [row, column] = within(wanted);

  const look = useCallback(() => {
    const { scrollTop, scrollLeft, clientHeight, clientWidth } = scroller.current!;
    const name = clamp(Math.round(clientWidth / 5), 112, 200);
    const cell = clamp(Math.floor((clientWidth - name) / outcomes.length), CELL, WIDEST_CELL);
    const now = {
      top: firstOf(scrollTop, CELL),
      left: firstOf(scrollLeft, cell),
      height: spanOf(clientHeight - HEAD, CELL),
      width: spanOf(clientWidth - name, cell),
      name,
      cell,
    };
    setSight(before => (JSON.stringify(before) === JSON.stringify(now) ? before : now));
  }, [outcomes.length]);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(look);
    observer.observe(scroller.current!);
    return () => observer.disconnect();
  }, [look]);

  const act = ([r, c]: Place) => (r < 0 ? sortBy(outcomes[c].id) : open(rows[r].learner));

  function placeOf({ target }: React.MouseEvent): Place | null {
    const line = (target as Element).closest('[aria-rowindex]')?.getAttribute('aria-rowindex');
    const cell = (target as Element).closest('[aria-colindex]')?.getAttribute('aria-colindex');
    return line && cell && !(line === '1' && cell === '1') ? within([Number(line) - 2, Number(cell) - 2]) : null;
  }

  function onKeyDown(event: React.KeyboardEvent): void {
    const moves: Partial<Record<string, Place>> = {
      ArrowUp: [row - 1, column],
      ArrowDown: [row + 1, column],
      ArrowLeft: [row, column - 1],
      ArrowRight: [row, column + 1],
      PageUp: [row - PAGE_ROWS, column],
      PageDown: [row + PAGE_ROWS, column],
      Home: [event.ctrlKey ? -1 : row, 0],
      End: [event.ctrlKey ? Infinity : row, Infinity],
    };
    const move = moves[event.key];
    if (move) {
      const [[r, c], node] = [within(move), scroller.current!];
      event.preventDefault();
      setWanted([r, c]);
      node.scrollTop = clamp(node.scrollTop, HEAD + (r + 1) * CELL - node.clientHeight, Math.max(r, 0) * CELL);
      node.scrollLeft = clamp(node.scrollLeft, name + (c + 1) * cell - node.clientWidth, c * cell);
    } else if (event.key === 'Enter') {
      // Or the same key press goes on to click the Back button of the page that it opened.
      event.preventDefault();
      act([row, column]);
    }
  }

  const [left, right] = [sight.left, Math.min(sight.left + sight.width, outcomes.length)];
  const outcome = outcomes[column];
  const sizes = {
    '--cdr-cell': `${CELL}px`,
    '--cdr-column': `${cell}px`,
    '--cdr-name': `${name}px`,
    '--cdr-head': `${HEAD}px`,
  };
  return (
    <>
      <div
        ref={scroller}
        className="cdr-heat"
        style={sizes as React.CSSProperties}
        role="grid"
        tabIndex={0}
        aria-label={__('Mastery by learner and outcome')}
        aria-rowcount={rows.length + 1}
        aria-colcount={outcomes.length + 1}
        aria-activedescendant={`${id}-${row}-${column}`}
        onScroll={look}
        onKeyDown={onKeyDown}
        onMouseMove={event => {
          const place = placeOf(event);
          if (place && (place[0] !== row || place[1] !== column)) {
            setWanted(place);
          }
        }}
        onClick={event => {
          const place = placeOf(event);
          if (place) {
            act(place);
          }
        }}
      >
        <div role="rowgroup" style={{ width: name + outcomes.length * cell, height: HEAD + rows.length * CELL }}>
          <div className="cdr-heat-head" role="row" aria-rowindex={1}>
            <div className="cdr-heat-name" role="columnheader" aria-colindex={1}>
              {__('Learner')}
            </div>
            {range(left, right).map(at => (
              <div
                key={at}
                id={`${id}--1-${at}`}
                className="cdr-heat-outcome"
                style={{ left: name + at * cell }}
                role="columnheader"
                aria-colindex={at + 2}
                aria-sort={outcomes[at].id === sortedBy ? 'ascending' : undefined}
                data-active={at === column}
                title={outcomes[at].label}
              >
                <span className="cdr-clipped">{outcomes[at].label}</span>
              </div>
            ))}
          </div>
          {range(sight.top, Math.min(sight.top + sight.height, rows.length)).map(at => (
            <Row
              key={at}
              id={id}
              row={rows[at]}
              at={at}
              left={left}
              right={right}
              name={name}
              cell={cell}
              active={at === row ? column : -1}
            />
          ))}
        </div>
      </div>
      <p className="cdr-heat-readout">
        {row >= 0 && <strong>{rows[row].name} · </strong>}
        {outcome.label}:{' '}
        {row >= 0
          ? cellText(rows[row], column)
          : __('{s} struggling · {l} learning · {m} mastered', {
              s: outcome.struggling,
              l: outcome.learning,
              m: outcome.mastered,
            })}
      </p>
      <small>
        {__('A high percentage stays Learning until enough work backs it up.')}{' '}
        {__('Choose a learner for their timeline, or an outcome to sort by it.')}
      </small>
    </>
  );
}

const Row = memo(function Row(props: {
  id: string;
  row: HeatRow;
  at: number;
  left: number;
  right: number;
  name: number;
  cell: number;
  active: number;
}) {
  const { id, row, at, left, right, name, cell, active } = props;
  return (
    <div className="cdr-heat-row" style={{ top: HEAD + at * CELL }} role="row" aria-rowindex={at + 2}>
      <div
        className="cdr-heat-name cdr-clipped"
        role="rowheader"
        aria-colindex={1}
        data-active={active >= 0}
        title={row.name}
      >
        {row.name}
      </div>
      {range(left, right).map(column => (
        <div
          key={column}
          id={column === active ? `${id}-${at}-${column}` : undefined}
          style={{ left: name + column * cell }}
          role="gridcell"
          aria-colindex={column + 2}
          aria-label={cellText(row, column)}
          data-level={row.levels[column]}
        >
          {levelMark(row.levels[column])}
          {cell >= ROOMY_CELL && row.percents[column] >= 0 && ` ${row.percents[column]}%`}
        </div>
      ))}
    </div>
  );
});
