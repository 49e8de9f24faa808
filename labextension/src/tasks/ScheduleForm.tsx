import React, { useId } from 'react';

import { __ } from '../i18n';
import { timeZone } from '../schedule/calls';
import { Button, Failure } from '../ui/controls';
import { useAction } from '../ui/hooks';
import { Fold } from './parts';
import type { RecipeProps } from './RecipePage';

export function ScheduleForm({ recipe, calls, replace }: RecipeProps) {
  const id = useId();
  const { run, busy, error } = useAction();
  const { schedule, timeLimitSeconds, enabled } = recipe;
  // The time zone has a field of its own.
  const inWords = schedule ? recipe.when.replace(` (${schedule.timezone})`, '') : '';

  function save(event: React.FormEvent<HTMLFormElement>): void {
    event.preventDefault();
    const form = new FormData(event.currentTarget);
    const when = form.get('when') as string;
    const settings = {
      when: schedule && when === inWords ? schedule.when : when,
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
          <input id={`${id}when`} name="when" className="cdr-input" autoComplete="off" defaultValue={inWords} />
          <small>{__('Such as “weekdays at 6pm” or “every 15 minutes”. Cron works too.')}</small>
        </div>
        <div className="cdr-field">
          <label htmlFor={`${id}zone`}>{__('Time zone')}</label>
          <input id={`${id}zone`} name="zone" className="cdr-input" defaultValue={schedule?.timezone ?? timeZone()} />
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
