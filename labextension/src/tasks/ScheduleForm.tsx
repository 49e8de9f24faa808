import React, { useId } from 'react';

import { __ } from '../i18n';
import { Button, Failure } from '../ui/controls';
import { useAction } from '../ui/hooks';
import { Fold } from './parts';
import type { RecipeProps } from './RecipePage';

export function ScheduleForm({ recipe, calls, replace }: RecipeProps) {
  const id = useId();
  const { run, busy, error } = useAction();
  const { schedule, timeLimitSeconds, enabled } = recipe;

  function save(event: React.FormEvent<HTMLFormElement>): void {
    event.preventDefault();
    const form = new FormData(event.currentTarget);
    const settings = {
      when: form.get('when') as string,
      timezone: form.get('zone') as string,
      timeLimitSeconds: Math.round(Number(form.get('minutes')) * 60),
    };
    run(() => calls.setTask(settings).then(replace));
  }

  return (
    <Fold summary={<span>{schedule ? __('Change the schedule') : __('Give it a schedule')}</span>}>
      <form className="cdr-section cdr-task-form" onSubmit={save}>
        <div className="cdr-field">
          <label htmlFor={`${id}when`}>{__('When')}</label>
          <input id={`${id}when`} name="when" className="cdr-input" autoComplete="off" defaultValue={schedule?.when} />
          <small>{__('Such as 09:30, @daily, @every_15m, or cron: 0 9 * * mon-fri')}</small>
        </div>
        <div className="cdr-field">
          <label htmlFor={`${id}zone`}>{__('Time zone')}</label>
          <input
            id={`${id}zone`}
            name="zone"
            className="cdr-input"
            defaultValue={schedule?.timezone ?? Intl.DateTimeFormat().resolvedOptions().timeZone}
          />
        </div>
        <div className="cdr-field">
          <label htmlFor={`${id}minutes`}>{__('Time limit in minutes')}</label>
          <input
            id={`${id}minutes`}
            name="minutes"
            className="cdr-input"
            type="number"
            step="any"
            required
            defaultValue={timeLimitSeconds / 60}
          />
        </div>
        <Failure error={error} />
        <div className="cdr-actions">
          <Button type="submit" busy={busy}>
            {__('Save')}
          </Button>
          {enabled && <small>{__('Then turn it on again.')}</small>}
        </div>
      </form>
    </Fold>
  );
}
