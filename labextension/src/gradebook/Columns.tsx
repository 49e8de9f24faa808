import React, { useCallback, useState } from 'react';

import type { ComputedColumn, RefColumn, SheetOutcomes } from '../api/protocol';
import { __ } from '../i18n';
import { Button, IconButton, Loaded } from '../ui/controls';
import { useFetch } from '../ui/hooks';
import { Icon } from '../ui/icons';
import { type Column, idOf, lessonsOf, useBook } from './calls';
import {
  Amount,
  BandFields,
  BANDS,
  Choice,
  Decimals,
  LATE,
  LateFields,
  MissingTick,
  Text,
  Tick,
  Ticks,
  useWorks,
} from './fields';

const FRESH: [label: () => string, fields: object][] = [
  [() => __('Typed in'), { kind: 'literal', type: 'number', missing: 'blank' }],
  [
    () => __('From the class'),
    { kind: 'ref', source: 'percent', lessons: [], outcome: null, evidence: 'regraded', missing: 'blank' },
  ],
  [() => __('Formula'), { kind: 'formula', formula: '' }],
  [() => __('Average'), { kind: 'aggregate', of: [], function: 'mean', dropLowest: 0 }],
  [() => __('Late penalty'), { kind: 'computed', rule: { type: 'late', score: '', submitted: '', due: '', ...LATE } }],
  [() => __('Letter'), { kind: 'computed', rule: { type: 'letter', score: '', bands: BANDS } }],
  [() => __('From the roster'), { kind: 'identity', field: 'email' }],
];

export function Columns({ columns, set }: { columns: Column[]; set: (columns: Column[]) => void }) {
  const [open, setOpen] = useState<number | null>(null);

  function add(label: string, fields: object): void {
    // A key is never offered twice, or a new column would show what was typed into a removed one.
    const key = `c${Date.now().toString(36).slice(-6)}`;
    set([...columns, { key, label, hidden: false, decimals: 2, outOf: null, lms: false, ...fields } as Column]);
    setOpen(columns.length);
  }

  function moveUp(place: number): void {
    set([...columns.slice(0, place - 1), columns[place], columns[place - 1], ...columns.slice(place + 1)]);
    setOpen(null);
  }

  function remove(place: number): void {
    set(columns.filter((_one, at) => at !== place));
    setOpen(null);
  }

  return (
    <>
      <ul className="cdr-sheet-columns" aria-label={__('Columns')}>
        {columns.map((column, place) => (
          <li key={place}>
            <div className="cdr-sheet-line">
              <button
                type="button"
                aria-expanded={open === place}
                onClick={() => setOpen(open === place ? null : place)}
              >
                <Icon name="chevron" />
                <span>
                  {column.label} <code className="cdr-muted">[{column.key}]</code>
                </span>
              </button>
              <IconButton icon="send" label={__('Move up')} disabled={place === 0} onClick={() => moveUp(place)} />
              <IconButton icon="cross" label={__('Remove')} onClick={() => remove(place)} />
            </div>
            {open === place && (
              <ColumnFields
                column={column}
                others={columns.filter(one => one !== column).map(one => [one.key, one.label])}
                change={part => set(columns.map(one => (one === column ? ({ ...one, ...part } as Column) : one)))}
              />
            )}
          </li>
        ))}
      </ul>
      <div className="cdr-actions" role="group" aria-label={__('Add a column')}>
        {FRESH.map(([label, fields]) => (
          <Button key={label()} look="quiet" icon="plus" onClick={() => add(label(), fields)}>
            {label()}
          </Button>
        ))}
      </div>
    </>
  );
}

interface FieldsProps<One = Column> {
  column: One;
  others: [string, string][];
  change: (part: Partial<Column>) => void;
}

function ColumnFields(props: FieldsProps) {
  const { column, change } = props;
  const isText =
    column.kind === 'identity' ||
    (column.kind === 'literal' && column.type === 'text') ||
    (column.kind === 'computed' && column.rule.type === 'letter');
  return (
    <div className="cdr-sheet-form">
      <div className="cdr-sheet-fields">
        <Text label={__('Heading')} maxLength={200} value={column.label} set={label => change({ label })} />
        <Text
          label={__('Name in formulas')}
          pattern="[\p{L}\p{N}_]{1,60}"
          title={__('Letters, digits and _ only')}
          value={column.key}
          set={key => change({ key })}
        />
      </div>
      <OwnFields {...props} />
      {!isText && (
        <div className="cdr-sheet-fields">
          <Amount
            label={__('Out of')}
            required={false}
            max={1e6}
            value={column.outOf ?? NaN}
            set={outOf => change({ outOf })}
          />
          <Decimals value={column.decimals} set={decimals => change({ decimals })} />
        </div>
      )}
      <Tick label={__('Show only with the working')} value={column.hidden} set={hidden => change({ hidden })} />
      {(!isText || column.lms) && (
        <Tick label={__('Send to Canvas and Moodle')} value={column.lms} set={lms => change({ lms })} />
      )}
    </div>
  );
}

function OwnFields({ column, others, change }: FieldsProps) {
  switch (column.kind) {
    case 'identity':
      return (
        <Choice
          label={__('Shows')}
          of={[
            ['name', __('Name')],
            ['login', __('Login')],
            ['email', __('Email')],
            ['studentId', __('Student ID')],
            ['section', __('Class section')],
          ]}
          value={column.field}
          set={field => change({ field })}
        />
      );
    case 'literal':
      return (
        <>
          <Choice
            label={__('Holds')}
            of={[
              ['number', __('Numbers')],
              ['text', __('Text')],
            ]}
            value={column.type}
            set={type => change({ type })}
          />
          {column.type === 'number' && <MissingTick value={column.missing} set={missing => change({ missing })} />}
        </>
      );
    case 'ref':
      return <RefFields column={column} others={others} change={change} />;
    case 'formula':
      return (
        <>
          <Text
            label={__('Formula')}
            data-code
            spellCheck={false}
            maxLength={500}
            value={column.formula}
            set={formula => change({ formula })}
          />
          <small>
            {__('Use [column], [first]:[last], + - * /, comparisons, SUM, AVERAGE, MIN, MAX, ROUND and IF.')}
          </small>
        </>
      );
    case 'aggregate':
      return (
        <>
          <Ticks label={__('Columns')} of={others} value={column.of} set={of => change({ of })} />
          <div className="cdr-sheet-fields">
            <Choice
              label={__('Gives')}
              of={[
                ['mean', __('Average')],
                ['sum', __('Sum')],
              ]}
              value={column.function}
              set={chosen => change({ function: chosen })}
            />
            <Amount
              label={__('Drop the lowest')}
              max={10}
              step={1}
              value={column.dropLowest}
              set={dropLowest => change({ dropLowest })}
            />
          </div>
        </>
      );
    case 'computed':
      return <RuleFields column={column} others={others} change={change} />;
  }
}

function RefFields({ column, change }: FieldsProps<RefColumn>) {
  const works = useWorks();
  return (
    <>
      <Choice
        label={__('Shows')}
        of={[
          ['percent', __('Score in percent')],
          ['points', __('Points')],
          ['submitted', __('When it was handed in')],
          ['due', __('When it is due')],
          ['mastery', __('Mastery')],
        ]}
        value={column.source}
        set={source => change({ source })}
      />
      {column.source === 'mastery' ? (
        <Outcome column={column} change={change} />
      ) : (
        <Choice
          label={__('Assignment')}
          of={works}
          value={column.lessons.length ? idOf(column.lessons) : ''}
          set={id => change({ lessons: lessonsOf(id) })}
        />
      )}
      {column.source !== 'submitted' && column.source !== 'due' && (
        <MissingTick value={column.missing} set={missing => change({ missing })} />
      )}
    </>
  );
}

function Outcome({ column, change }: Omit<FieldsProps<RefColumn>, 'others'>) {
  const { post } = useBook();
  const fetched = useFetch(useCallback(() => post<SheetOutcomes>('outcomes'), [post]));
  return (
    <Loaded from={fetched}>
      {outcomes => (
        <div className="cdr-sheet-fields">
          <Choice
            label={__('Evidence')}
            of={[
              ['regraded', __('Re-graded')],
              ['reported', __('Self-reported')],
            ]}
            value={column.evidence}
            set={evidence => change({ evidence })}
          />
          <Choice
            label={__('Outcome')}
            of={outcomes[column.evidence].map(({ id, label }) => [id, label])}
            value={column.outcome ?? ''}
            set={outcome => change({ outcome })}
          />
        </div>
      )}
    </Loaded>
  );
}

function RuleFields({ column: { rule }, others, change }: FieldsProps<ComputedColumn>) {
  return (
    <>
      <Choice
        label={__('Its score')}
        of={others}
        value={rule.score}
        set={score => change({ rule: { ...rule, score } })}
      />
      {rule.type === 'letter' ? (
        <BandFields value={rule.bands} set={bands => change({ rule: { ...rule, bands } })} />
      ) : (
        <>
          <Choice
            label={__('When it was handed in')}
            of={others}
            value={rule.submitted}
            set={submitted => change({ rule: { ...rule, submitted } })}
          />
          <Choice
            label={__('When it is due')}
            of={others}
            value={rule.due}
            set={due => change({ rule: { ...rule, due } })}
          />
          <LateFields value={rule} set={changed => change({ rule: changed })} />
        </>
      )}
    </>
  );
}
