import React, { memo, useState } from 'react';

import type { StepProgress } from '../api/protocol';
import { __ } from '../i18n';
import { CommandIds, useServices } from '../services';
import { Failure, Meter } from '../ui/controls';
import { useAction, useFetch } from '../ui/hooks';
import { Icon } from '../ui/icons';

const isDone = (step: StepProgress) => step.total > 0 && step.solved >= step.total;

/** The current plan. Folded, it shows only the lesson to work on next. */
export const Plan = memo(function Plan() {
  const { api, commands } = useServices();
  const plan = useFetch(api.plan, 'progress').data?.plan;
  const [open, setOpen] = useState(false);
  const { run, error } = useAction();
  if (!plan?.steps.length) {
    return null;
  }
  const current = plan.steps.find(step => !isDone(step));
  const done = plan.steps.filter(isDone).length;
  const total = plan.steps.length;
  const progress = __('{done} of {total} done', { done, total });
  const sum = (count: 'solved' | 'total') => plan.steps.reduce((all, step) => all + step[count], 0);

  return (
    <section className="cdr-plan" aria-label={__('Your plan')}>
      <button type="button" className="cdr-plan-head" aria-expanded={open} onClick={() => setOpen(!open)}>
        <Icon name="chevron" />
        <strong>{__('Your plan')}</strong>
        <Meter value={sum('solved')} max={sum('total')} label={__('Exercises solved')} />
        <span className="cdr-muted">{progress}</span>
      </button>
      <div className="cdr-plan-body">
        {open && <p className="cdr-muted">{plan.goal}</p>}
        {plan.steps.map(
          (step, index) =>
            (open || step === current) && (
              <button
                key={step.id}
                type="button"
                className="cdr-step"
                data-done={isDone(step)}
                aria-current={step === current ? 'step' : undefined}
                onClick={() => run(() => commands.execute(CommandIds.openLesson, { lesson: step.id }))}
              >
                <span className="cdr-step-number">{isDone(step) ? <Icon name="check" /> : index + 1}</span>
                <span className="cdr-step-text">
                  {step.title}
                  {open && step.reason && <small>{step.reason}</small>}
                </span>
                <small>
                  {step.started || !step.minutes ? `${step.solved}/${step.total}` : __('{n} min', { n: step.minutes })}
                </small>
              </button>
            ),
        )}
        {open && plan.gaps.length > 0 && (
          <p className="cdr-muted">{__('No lesson covers this yet: {topics}', { topics: plan.gaps.join(', ') })}</p>
        )}
        <Failure error={error} />
      </div>
    </section>
  );
});
