import React, { type ReactNode } from 'react';

import type { RecipeView, TaskRun } from '../api/protocol';
import { __ } from '../i18n';
import type { Tone } from '../ui/controls';
import { Icon } from '../ui/icons';

export const RUN_STATES: Record<TaskRun['status'], [Tone, () => string]> = {
  running: ['info', () => __('Running')],
  done: ['success', () => __('Done')],
  failed: ['error', () => __('Failed')],
  timeout: ['error', () => __('Ran too long')],
  stopped: ['neutral', () => __('Stopped')],
  interrupted: ['error', () => __('Cut off')],
  refused: ['warning', () => __('Not run')],
};

function stateOf(recipe: RecipeView): [Tone, string] {
  if (recipe.running) {
    return ['info', __('Running')];
  } else if (recipe.digest === null) {
    return ['error', __('File missing')];
  } else if (recipe.changed) {
    return ['warning', __('Edited')];
  } else if (!recipe.approved) {
    return recipe.isTask ? ['warning', __('Needs approval')] : ['neutral', __('No task yet')];
  }
  return recipe.enabled ? ['success', __('On')] : ['neutral', recipe.schedule ? __('Off') : __('Approved')];
}

export function StateBadge({ recipe }: { recipe: RecipeView }) {
  const [tone, label] = stateOf(recipe);
  return (
    <span className="cdr-task-badge" data-tone={tone}>
      {label}
    </span>
  );
}

export function Fold(props: { summary: ReactNode; tone?: Tone; open?: boolean; children: ReactNode }) {
  return (
    <details className="cdr-task-fold" open={props.open}>
      <summary data-tone={props.tone}>
        <Icon name="chevron" />
        {props.summary}
      </summary>
      {props.children}
    </details>
  );
}

export function Output({ text, label }: { text: string; label: string }) {
  return (
    <pre className="cdr-task-output" tabIndex={0} role="group" aria-label={label}>
      <span>{text.trimEnd() || __('It printed nothing.')}</span>
    </pre>
  );
}
