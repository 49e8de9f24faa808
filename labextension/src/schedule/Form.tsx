import React, { useState } from 'react';

import type { StudyConstraints, TimeAway } from '../api/protocol';
import { __ } from '../i18n';
import { useServices } from '../services';
import { Button, Failure, IconButton } from '../ui/controls';
import { useAction } from '../ui/hooks';
import { useScheduleCalls } from './calls';
import { dayFormat, weekOf } from './days';

const WEEKDAYS = ['mon', 'tue', 'wed', 'thu', 'fri', 'sat', 'sun'] as const;
const LATEST = '2199-12-31';

export function Form({ from, today, onClose }: { from: StudyConstraints; today: string; onClose: () => void }) {
  const { language } = useServices().start;
  const calls = useScheduleCalls();
  const { run, busy, error } = useAction();
  const [draft, setDraft] = useState(from);
  const change = (part: Partial<StudyConstraints>) => setDraft({ ...draft, ...part });
  const changeAway = (index: number, part: Partial<TimeAway>) =>
    change({ away: draft.away.map((away, other) => (other === index ? { ...away, ...part } : away)) });

  function submit(event: React.FormEvent): void {
    event.preventDefault();
    run(() => calls.propose(draft).then(onClose));
  }

  return (
    <form className="cdr-schedule-form" aria-label={__('When can you study?')} onSubmit={submit}>
      <fieldset className="cdr-section">
        <legend className="cdr-eyebrow">{__('Minutes a day')}</legend>
        <div className="cdr-schedule-minutes">
          {weekOf(today).map((date, index) => {
            const day = WEEKDAYS[index];
            return (
              <label key={day}>
                <small>{dayFormat(language, { weekday: 'short' }).format(new Date(date))}</small>
                <input
                  className="cdr-input"
                  type="number"
                  min={0}
                  max={480}
                  placeholder="–"
                  autoFocus={index === 0}
                  value={draft.never.includes(day) ? '' : draft.minutes[day] || ''}
                  onChange={event =>
                    change({
                      minutes: { ...draft.minutes, [day]: Number(event.target.value) },
                      never: draft.never.filter(other => other !== day),
                    })
                  }
                />
              </label>
            );
          })}
        </div>
      </fieldset>
      <div className="cdr-schedule-fields">
        <DateField label={__('Start on')} value={draft.startOn} onChange={day => change({ startOn: day || null })} />
        <DateField label={__('Done by')} value={draft.doneBy} onChange={day => change({ doneBy: day || null })} />
        <label>
          <small>{__('Time of day')}</small>
          <input
            className="cdr-input"
            type="time"
            required
            value={draft.startTime}
            onChange={event => change({ startTime: event.target.value })}
          />
        </label>
      </div>
      <fieldset className="cdr-section">
        <legend className="cdr-eyebrow">{__('Time away')}</legend>
        {draft.away.map(({ first, last }, index) => (
          <div key={index} className="cdr-schedule-away">
            <div className="cdr-schedule-fields">
              <DateField
                label={__('First day away')}
                required
                value={first}
                onChange={day => changeAway(index, { first: day, last: last < day ? day : last })}
              />
              <DateField
                label={__('Last day away')}
                required
                min={first}
                value={last}
                onChange={day => changeAway(index, { last: day })}
              />
            </div>
            <IconButton
              icon="trash"
              label={__('Remove this time away')}
              onClick={() => change({ away: draft.away.filter((_, other) => other !== index) })}
            />
          </div>
        ))}
        <div className="cdr-actions">
          <Button icon="plus" onClick={() => change({ away: [...draft.away, { first: '', last: '' }] })}>
            {__('Add time away')}
          </Button>
        </div>
      </fieldset>
      <label className="cdr-schedule-tick">
        <input type="checkbox" checked={draft.reviews} onChange={event => change({ reviews: event.target.checked })} />
        {__('Make time for reviews')}
      </label>
      {from.late.length > 0 && (
        <label className="cdr-schedule-tick">
          <input
            type="checkbox"
            checked={draft.late.length === 0}
            onChange={event => change({ late: event.target.checked ? [] : from.late })}
          />
          {__('Meet every class due date')}
        </label>
      )}
      <Failure error={error} />
      <div className="cdr-actions">
        <Button type="submit" look="primary" busy={busy}>
          {__('Preview')}
        </Button>
        <Button onClick={onClose}>{__('Cancel')}</Button>
      </div>
    </form>
  );
}

interface DateProps {
  label: string;
  value: string | null;
  min?: string;
  required?: boolean;
  onChange: (day: string) => void;
}

function DateField({ label, value, min, required, onChange }: DateProps) {
  return (
    <label>
      <small>{label}</small>
      <input
        className="cdr-input"
        type="date"
        min={min || '2000-01-01'}
        max={LATEST}
        required={required}
        value={value ?? ''}
        onChange={event => onChange(event.target.value)}
      />
    </label>
  );
}
