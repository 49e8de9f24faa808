import React, { type ComponentProps, type ReactNode, useId } from 'react';

import type { GradeBand, LateTerms } from '../api/protocol';
import { __ } from '../i18n';
import { Button, IconButton } from '../ui/controls';
import { idOf, lessonsOf, useBook } from './calls';

interface FieldProps<Value> {
  label: string;
  value: Value;
  set: (value: Value) => void;
}

type InputProps<Value> = FieldProps<Value> & Omit<ComponentProps<'input'>, 'value'>;

function Labelled({ label, children }: { label: string; children: (id: string) => ReactNode }) {
  const id = useId();
  return (
    <div className="cdr-field">
      <label htmlFor={id}>{label}</label>
      {children(id)}
    </div>
  );
}

export function Text({ label, value, set, ...rest }: InputProps<string>) {
  return (
    <Labelled label={label}>
      {id => (
        <input id={id} className="cdr-input" required value={value} onChange={e => set(e.target.value)} {...rest} />
      )}
    </Labelled>
  );
}

/** An empty box is NaN, which JSON sends as null. */
export function Amount({ label, value, set, ...rest }: InputProps<number>) {
  return (
    <Labelled label={label}>
      {id => (
        <input
          id={id}
          className="cdr-input"
          type="number"
          required
          min={0}
          max={100}
          step="any"
          value={Number.isNaN(value) ? '' : value}
          onChange={event => set(event.target.valueAsNumber)}
          {...rest}
        />
      )}
    </Labelled>
  );
}

export function Decimals(props: Omit<FieldProps<number>, 'label'>) {
  return <Amount label={__('Decimal places')} max={6} step={1} {...props} />;
}

export function Choice<Value extends string>(props: FieldProps<Value> & { of: [Value, string][] }) {
  const { label, value, set, of } = props;
  return (
    <Labelled label={label}>
      {id => (
        <select
          id={id}
          className="cdr-input"
          required
          value={value}
          onChange={event => set(event.target.value as Value)}
        >
          {!of.some(([option]) => option === value) && <option value={value}>{value}</option>}
          {of.map(([option, text]) => (
            <option key={option} value={option}>
              {text}
            </option>
          ))}
        </select>
      )}
    </Labelled>
  );
}

export function Tick({ label, value, set }: FieldProps<boolean>) {
  return (
    <label className="cdr-sheet-tick">
      <input type="checkbox" checked={value} onChange={() => set(!value)} />
      {label}
    </label>
  );
}

/** A chosen value that is no longer on offer stays listed, so that it can be taken out. */
export function Ticks({ label, value, set, of }: FieldProps<string[]> & { of: [string, string][] }) {
  const gone = value.filter(one => !of.some(([id]) => id === one));
  const options = [...of, ...gone.map(id => [id, id])];
  const toggle = (id: string, on: boolean) =>
    set(options.map(([one]) => one).filter(one => (one === id ? on : value.includes(one))));
  return (
    <fieldset className="cdr-sheet-ticks">
      <legend>{label}</legend>
      {options.map(([id, text]) => (
        <Tick key={id} label={text} value={value.includes(id)} set={on => toggle(id, on)} />
      ))}
      {!options.length && <small>{__('There are none yet.')}</small>}
    </fieldset>
  );
}

export const useWorks = (): [string, string][] => useBook().state.works.map(work => [idOf(work.lessons), work.title]);

export const useGraded = (): string[][] =>
  useBook()
    .state.works.filter(work => work.graded)
    .map(work => work.lessons);

export function Works({ label, value, set }: FieldProps<string[][]>) {
  return <Ticks label={label} of={useWorks()} value={value.map(idOf)} set={ids => set(ids.map(lessonsOf))} />;
}

export function MissingTick({ value, set }: Omit<FieldProps<'blank' | 'zero'>, 'label'>) {
  return (
    <Tick label={__('A missing score counts as 0')} value={value === 'zero'} set={on => set(on ? 'zero' : 'blank')} />
  );
}

export const LATE: LateTerms = { perDay: 10, unit: 'percent', atMost: 100, graceHours: 0 };

export function LateFields<Terms extends LateTerms>({ value, set }: Omit<FieldProps<Terms>, 'label'>) {
  return (
    <div className="cdr-sheet-fields">
      <Amount label={__('Off per day')} value={value.perDay} set={perDay => set({ ...value, perDay })} />
      <Choice<LateTerms['unit']>
        label={__('Counted in')}
        of={[
          ['percent', __('Percent')],
          ['points', __('Points')],
        ]}
        value={value.unit}
        set={unit => set({ ...value, unit })}
      />
      <Amount label={__('At most')} value={value.atMost} set={atMost => set({ ...value, atMost })} />
      <Amount
        label={__('Hours of grace')}
        max={2400}
        step={1}
        value={value.graceHours}
        set={graceHours => set({ ...value, graceHours })}
      />
    </div>
  );
}

export const BANDS: GradeBand[] = [90, 80, 70, 60, 0].map((atLeast, place) => ({ letter: 'ABCDF'[place], atLeast }));

interface RowsProps<Item> extends FieldProps<Item[]> {
  fresh: Item;
  children: (item: Item, change: (part: Partial<Item>) => void) => ReactNode;
}

/** A list to add to and take from. `label` is that of the button that adds. */
export function Rows<Item>({ label, value, set, fresh, children }: RowsProps<Item>) {
  return (
    <>
      {value.map((item, place) => (
        <div key={place} className="cdr-sheet-line">
          <div className="cdr-sheet-fields">
            {children(item, part => set(value.map((one, at) => (at === place ? { ...one, ...part } : one))))}
          </div>
          <IconButton icon="cross" label={__('Remove')} onClick={() => set(value.filter((_one, at) => at !== place))} />
        </div>
      ))}
      <div>
        <Button look="quiet" icon="plus" onClick={() => set([...value, fresh])}>
          {label}
        </Button>
      </div>
    </>
  );
}

export function BandFields({ value, set }: Omit<FieldProps<GradeBand[]>, 'label'>) {
  return (
    <Rows label={__('Add a letter')} value={value} set={set} fresh={{ letter: '', atLeast: NaN }}>
      {(band, change) => (
        <>
          <Text label={__('Letter')} maxLength={20} value={band.letter} set={letter => change({ letter })} />
          <Amount label={__('From this score')} max={1e6} value={band.atLeast} set={atLeast => change({ atLeast })} />
        </>
      )}
    </Rows>
  );
}
