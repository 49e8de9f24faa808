import React, { type CSSProperties, useLayoutEffect, useMemo, useRef, useState } from 'react';

import type { SheetHeading, SheetRow, SheetTable, TypedValue } from '../api/protocol';
import { LearnerSearch, matching, NoMatch } from '../class/LearnerSearch';
import { messageOf } from '../errors';
import { __ } from '../i18n';
import { Failure, isSubmit } from '../ui/controls';
import { useWhen } from '../ui/hooks';
import { Icon } from '../ui/icons';

const ROW = 28;
const SPARE_ROWS = 6;

interface GridProps {
  table: SheetTable;
  /** In rows. */
  height: number;
  onType?: (column: string, values: TypedValue[]) => Promise<void>;
}

interface Place {
  learner: string;
  key: string;
}

const cellId = ({ learner, key }: Place) => `${key} ${learner}`;

/** Only the rows in sight are in the page, with the one that is being typed in. */
export function Grid({ table, height, onType }: GridProps) {
  const when = useWhen();
  const box = useRef<HTMLDivElement>(null);
  const moved = useRef(false);
  const [top, setTop] = useState(0);
  const [search, setSearch] = useState('');
  const [all, setAll] = useState(false);
  const [active, setActive] = useState<Place | null>(null);
  const [drafts, setDrafts] = useState<Record<string, string | undefined>>({});
  const [errors, setErrors] = useState<Record<string, string | undefined>>({});

  const rows = useMemo(() => matching(table.rows, search), [table.rows, search]);
  const shown = table.headings
    .map((heading, place) => ({ heading, place }))
    .filter(({ heading, place }) => (all || !heading.hidden) && !(place === 0 && isName(heading, table)));
  const start = Math.max(0, Math.min(top, rows.length - height) - SPARE_ROWS);
  const inSight = (row: SheetRow, index: number) =>
    (index >= start && index < start + height + 2 * SPARE_ROWS) || row.learner === active?.learner;

  useLayoutEffect(() => {
    if (moved.current) {
      moved.current = false;
      box.current?.querySelector<HTMLInputElement>('[data-active="true"]')?.focus();
    }
  }, [active]);

  function send(at: Place, values: TypedValue[]): void {
    const [id, sent] = [cellId(at), drafts[cellId(at)]];
    onType?.(at.key, values).then(
      () => {
        setDrafts(now => (now[id] === sent ? { ...now, [id]: undefined } : now));
        setErrors(now => ({ ...now, [id]: undefined }));
      },
      (error: unknown) => setErrors(now => ({ ...now, [id]: messageOf(error) })),
    );
  }

  function paste(event: React.ClipboardEvent, at: Place, index: number): void {
    const lines = event.clipboardData
      .getData('text')
      .replace(/\r?\n$/, '')
      .split(/\r?\n/);
    if (lines.length > 1) {
      event.preventDefault();
      if (index + lines.length > rows.length) {
        const counts = { n: lines.length, rows: rows.length - index };
        setErrors({
          ...errors,
          [cellId(at)]: __('You pasted {n} lines, and there are {rows} rows from here.', counts),
        });
      } else {
        send(
          at,
          lines.map((text, line) => ({ learner: rows[index + line].learner, text })),
        );
      }
    }
  }

  function press(event: React.KeyboardEvent<HTMLInputElement>, at: Place, index: number): void {
    const step = isSubmit(event) || event.key === 'ArrowDown' ? 1 : event.key === 'ArrowUp' ? -1 : 0;
    if (event.key === 'Escape') {
      setDrafts({ ...drafts, [cellId(at)]: undefined });
      setErrors({ ...errors, [cellId(at)]: undefined });
    } else if (step && rows[index + step]) {
      event.preventDefault();
      moved.current = true;
      setActive({ ...at, learner: rows[index + step].learner });
    } else if (step) {
      event.currentTarget.blur();
    }
  }

  function cell(row: SheetRow, index: number, heading: SheetHeading, text: string) {
    if (!onType || heading.kind !== 'literal') {
      return text === '' ? (
        <span className="cdr-muted" title={__('Missing')}>
          –
        </span>
      ) : heading.type === 'date' ? (
        when(Number(text))
      ) : (
        text
      );
    }
    const at = { learner: row.learner, key: heading.key };
    const draft = drafts[cellId(at)];
    return (
      <input
        aria-label={__('{label} for {name}', { label: heading.label, name: row.name })}
        aria-invalid={Boolean(errors[cellId(at)])}
        data-active={active !== null && cellId(active) === cellId(at)}
        inputMode={heading.type === 'number' ? 'decimal' : 'text'}
        maxLength={500}
        value={draft ?? text}
        onFocus={event => {
          event.target.select();
          setActive(at);
        }}
        onChange={event => setDrafts({ ...drafts, [cellId(at)]: event.target.value })}
        onBlur={() => draft !== undefined && send(at, [{ learner: row.learner, text: draft }])}
        onKeyDown={event => press(event, at, index)}
        onPaste={event => paste(event, at, index)}
      />
    );
  }

  const widths = shown.map(({ heading }) => widthOf(heading));
  const sizes = {
    '--cdr-columns': ['var(--cdr-names)', ...widths.map(width => `minmax(${width}px, 1fr)`)].join(' '),
    '--cdr-width': `${widths.reduce((sum, width) => sum + width, 0)}px`,
    '--cdr-row': `${ROW}px`,
    '--cdr-rows': height,
  } as CSSProperties;
  return (
    <div className="cdr-section">
      <div className="cdr-actions cdr-sheet-tools">
        <LearnerSearch text={search} set={setSearch} />
        {table.headings.some(heading => heading.hidden) && (
          <label className="cdr-sheet-tick">
            <input type="checkbox" checked={all} onChange={() => setAll(!all)} />
            {__('Show the working')}
          </label>
        )}
      </div>
      {rows.length === 0 && <NoMatch text={search} />}
      <div
        ref={box}
        className="cdr-sheet-grid"
        style={sizes}
        role="table"
        tabIndex={0}
        aria-label={__('Grades')}
        aria-rowcount={rows.length + 1}
        onScroll={event => setTop(Math.floor(event.currentTarget.scrollTop / ROW))}
      >
        <div role="row" aria-rowindex={1} className="cdr-sheet-head">
          <div role="columnheader">
            <span>{__('Name')}</span>
          </div>
          {shown.map(({ heading }) => (
            <div
              key={heading.key}
              role="columnheader"
              data-type={heading.type}
              title={`${heading.label} [${heading.key}]\n${heading.meaning}`}
            >
              <span>{heading.label}</span>
              {heading.kind === 'literal' && <Icon name="pencil" />}
            </div>
          ))}
        </div>
        <div role="rowgroup" style={{ height: rows.length * ROW }}>
          {rows.map(
            (row, index) =>
              inSight(row, index) && (
                <div key={row.learner} role="row" aria-rowindex={index + 2} style={{ top: index * ROW }}>
                  <div role="rowheader" title={row.name}>
                    {row.name}
                  </div>
                  {shown.map(({ heading, place }) => (
                    <div key={heading.key} role="cell" data-type={heading.type} data-kind={heading.kind}>
                      {cell(row, index, heading, row.cells[place])}
                    </div>
                  ))}
                </div>
              ),
          )}
        </div>
      </div>
      {Object.entries(errors).map(([id, error]) => (
        <Failure key={id} error={error ?? null} />
      ))}
      <Notes of={table.notes} />
    </div>
  );
}

export function Notes({ of }: { of: string[] }) {
  return of.length ? (
    <ul className="cdr-sheet-rules" data-tone="neutral" aria-label={__('Notes')}>
      {of.map((note, index) => (
        <li key={index}>
          <Icon name="info" />
          <small>{note}</small>
        </li>
      ))}
    </ul>
  ) : null;
}

/** In pixels, with room for the heading on two lines. */
function widthOf({ type, label }: SheetHeading): number {
  return Math.min(200, Math.max(type === 'date' ? 136 : 92, 24 + 5 * label.length));
}

/** The grid always starts with the names, so a first column of them would be a second. */
function isName(heading: SheetHeading, table: SheetTable): boolean {
  return heading.kind === 'identity' && table.rows.every(row => row.cells[0] === row.name);
}
