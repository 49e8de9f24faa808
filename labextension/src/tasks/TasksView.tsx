import React, { useCallback } from 'react';

import type { RecipeView, RecipeViews } from '../api/protocol';
import { useAsk } from '../chat/useAsk';
import { __ } from '../i18n';
import { useServices } from '../services';
import { Button, Empty, Loaded, Page } from '../ui/controls';
import { useFetch, useStore, useWhen } from '../ui/hooks';
import { selectionOf, TOPIC } from './calls';
import { RUN_STATES, StateBadge } from './parts';
import { RecipePage } from './RecipePage';

const RUN_DUE = 'jupyter codaro task run';

export function TasksView() {
  const selection = selectionOf(useServices());
  const { id } = useStore(selection);
  return id ? (
    <RecipePage key={id} id={id} back={() => selection.select(null)} />
  ) : (
    <TaskList open={chosen => selection.select(chosen)} />
  );
}

function TaskList({ open }: { open: (id: string) => void }) {
  const { api } = useServices();
  const ask = useAsk();
  const list = useFetch(
    useCallback(() => api.request<RecipeViews>('GET', ['recipes']), [api]),
    TOPIC,
  );
  const add = (
    <Button icon="plus" onClick={() => void ask({ text: __('Automate a chore') })}>
      {__('New')}
    </Button>
  );
  return (
    <Page title={__('Tasks')} action={add}>
      <Loaded from={list}>
        {({ recipes }) =>
          recipes.length ? (
            <ul className="cdr-tasks">
              {recipes.map(recipe => (
                <li key={recipe.id}>
                  <TaskTile recipe={recipe} open={() => open(recipe.id)} />
                </li>
              ))}
            </ul>
          ) : (
            <Empty icon="bolt">
              {__('No tasks yet. Tell the teacher a chore, such as “sort the files in inbox by type every day”.')}
            </Empty>
          )
        }
      </Loaded>
      <p className="cdr-muted">
        {__('Tasks run only while a Jupyter server does. Without one, have your system’s scheduler call:')}{' '}
        <code className="cdr-tasks-command">{RUN_DUE}</code>
      </p>
    </Page>
  );
}

function TaskTile({ recipe, open }: { recipe: RecipeView; open: () => void }) {
  const when = useWhen();
  const last = recipe.runs.at(0);
  return (
    <button type="button" className="cdr-tile cdr-task" onClick={open}>
      <span className="cdr-task-line">
        <strong>{recipe.title}</strong>
        <StateBadge recipe={recipe} />
      </span>
      <small>{recipe.isTask ? recipe.when : recipe.path}</small>
      {recipe.nextRun !== null && <small>{__('Next run: {time}', { time: when(recipe.nextRun) })}</small>}
      {last && last.status !== 'running' && (
        <small className="cdr-task-last" data-tone={RUN_STATES[last.status][0]}>
          {RUN_STATES[last.status][1]()} · {when(last.at)}
        </small>
      )}
    </button>
  );
}
