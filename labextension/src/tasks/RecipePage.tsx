import React, { useMemo } from 'react';

import type { RecipeView, TaskRun } from '../api/protocol';
import { __ } from '../i18n';
import { CommandIds, useServices } from '../services';
import { Button, Callout, Failure, Loaded } from '../ui/controls';
import { duration } from '../ui/format';
import { useAction, useFetch, useWhen } from '../ui/hooks';
import { Icon } from '../ui/icons';
import { PythonCode } from '../ui/Markdown';
import { type RecipeCalls, recipeCalls, TOPIC } from './calls';
import { DryRunSection } from './DryRunSection';
import { Fold, Output, RUN_STATES, StateBadge } from './parts';
import { ScheduleForm } from './ScheduleForm';

export interface RecipeProps {
  recipe: RecipeView;
  calls: RecipeCalls;
  replace: (recipe: RecipeView) => void;
}

export function RecipePage({ id, back }: { id: string; back: () => void }) {
  const { api } = useServices();
  const calls = useMemo(() => recipeCalls(api, id), [api, id]);
  const loaded = useFetch(calls.load, TOPIC);
  return (
    <div className="cdr-page cdr-recipe">
      <div className="cdr-recipe-back">
        <Button look="quiet" icon="arrow" data-flipped onClick={back}>
          {__('All tasks')}
        </Button>
      </div>
      <Loaded from={loaded}>
        {recipe => {
          const props = { recipe, calls, replace: loaded.replace };
          return (
            <>
              <Heading recipe={recipe} />
              {recipe.digest !== null && <DryRunSection {...props} />}
              <RealRun {...props} />
              {recipe.runs.length > 0 && <History runs={recipe.runs} />}
              <About {...props} />
            </>
          );
        }}
      </Loaded>
    </div>
  );
}

function Heading({ recipe }: { recipe: RecipeView }) {
  return (
    <div className="cdr-section">
      <div className="cdr-task-line">
        <h2>{recipe.title}</h2>
        <StateBadge recipe={recipe} />
      </div>
      {recipe.digest === null ? (
        <Callout tone="error">{__('{path} has been moved or deleted.', { path: recipe.path })}</Callout>
      ) : (
        recipe.changed && (
          <Callout tone="warning">{__('The recipe was edited. It needs a dry run and your approval to run.')}</Callout>
        )
      )}
    </div>
  );
}

function RealRun({ recipe, calls, replace }: RecipeProps) {
  const when = useWhen();
  const { run, busy, error } = useAction();
  const act = (call: () => Promise<RecipeView>) => () => run(() => call().then(replace));
  const { digest, approved, enabled, schedule, dryRun, nextRun } = recipe;
  const passed = dryRun?.status === 'passed';
  const mayRun = approved || (dryRun !== null && dryRun.status !== 'failed');
  return (
    <section className="cdr-section" aria-label={__('For real')}>
      <h3 className="cdr-eyebrow">{__('For real')}</h3>
      <div className="cdr-task-when">
        <Icon name="clock" />
        <p>
          {recipe.when}
          {nextRun !== null && <small>{__('Next run: {time}', { time: when(nextRun) })}</small>}
          {schedule && <small>{__('It runs only while a Jupyter server does.')}</small>}
        </p>
      </div>
      <div className="cdr-actions">
        {enabled ? (
          <Button disabled={busy} onClick={act(calls.disable)}>
            {__('Turn off')}
          </Button>
        ) : (
          schedule && (
            <Button look="primary" disabled={busy || !passed} onClick={act(() => calls.enable(digest))}>
              {approved ? __('Turn on') : __('Approve and turn on')}
            </Button>
          )
        )}
        {recipe.running ? (
          <Button icon="stop" disabled={busy} onClick={act(calls.stop)}>
            {__('Stop')}
          </Button>
        ) : (
          <Button
            look={schedule ? 'plain' : 'primary'}
            icon="play"
            disabled={busy || !mayRun}
            onClick={act(() => calls.run(digest))}
          >
            {approved ? __('Run now') : __('Run for real')}
          </Button>
        )}
      </div>
      {!approved && (
        <small>
          {mayRun
            ? __('This lets the recipe, as it is now, change your real files.')
            : __('It must pass a dry run first.')}
        </small>
      )}
      <Failure error={error} />
      {passed && <ScheduleForm key={JSON.stringify([schedule, recipe.isTask])} {...{ recipe, calls, replace }} />}
    </section>
  );
}

function History({ runs }: { runs: TaskRun[] }) {
  const when = useWhen();
  return (
    <section className="cdr-section" aria-label={__('History')}>
      <h3 className="cdr-eyebrow">{__('History')}</h3>
      <div>
        {runs.map(({ id, at, status, durationMs, output }, index) => {
          const [tone, label] = RUN_STATES[status];
          const summary = (
            <>
              <span>{label()}</span>
              <small>{[when(at), ...(durationMs ? [duration(durationMs)] : [])].join(' · ')}</small>
            </>
          );
          return (
            <Fold key={id} tone={tone} summary={summary} open={index === 0}>
              <Output text={output} label={__('Output')} />
            </Fold>
          );
        })}
      </div>
    </section>
  );
}

function About({ recipe, calls, replace }: RecipeProps) {
  const { commands } = useServices();
  const { run, error } = useAction();
  const { path, here, workspace, digest } = recipe;
  return (
    <section className="cdr-section cdr-recipe-about" aria-label={__('Recipe')}>
      <h3 className="cdr-eyebrow">{__('Recipe')}</h3>
      <Fold summary={<span>{here ? path : `${workspace}/${path}`}</span>}>
        <PythonCode source={recipe.text} />
      </Fold>
      {here && digest !== null && (
        <Button look="quiet" icon="pencil" onClick={() => run(() => commands.execute('docmanager:open', { path }))}>
          {__('Edit the file')}
        </Button>
      )}
      {Object.entries(recipe.lessons).map(([lesson, title]) => (
        <Button
          key={lesson}
          look="quiet"
          icon="book"
          onClick={() => run(() => commands.execute(CommandIds.openLesson, { lesson }))}
        >
          {__('Learn: {title}', { title })}
        </Button>
      ))}
      {recipe.isTask && (
        <Button look="quiet" icon="trash" onClick={() => run(() => calls.removeTask().then(replace))}>
          {__('Remove the task, keep the file')}
        </Button>
      )}
      <Failure error={error} />
    </section>
  );
}
