import React from 'react';

import { __ } from '../i18n';
import { Button, Callout } from '../ui/controls';
import { useAction } from '../ui/hooks';
import { InCell } from './InCell';
import type { LessonModel } from './lesson';

/** A check runs the cells that an answer needs, so it can pass under a red NameError from a kernel that has not. */
export function NotRunYet({ model }: { model: LessonModel }) {
  const { run, busy, error } = useAction();
  const cell = model.state.lacksName;
  const card = model.cardOf(cell);
  if (!cell || cell.isDisposed || !card) {
    return null;
  }
  const { checking, card: checked } = card.state;
  const setupUnrun = model.unrunSetup.length > 0;
  const elsewhere = card.answers.includes(cell)
    ? !checking && (checked.verdict === 'pass' || checked.verdict === 'fail')
    : cell === card.example && setupUnrun;
  const action = setupUnrun && (
    <Button icon="play" busy={busy} onClick={() => run(() => model.runAfterSetup(cell))}>
      {__('Run the first cell, then this one')}
    </Button>
  );
  return elsewhere ? (
    <InCell key={cell.model.id} cell={cell}>
      <Callout tone="info" action={action}>
        {error ?? __('This cell may need a name from a cell above that has not been run yet.')}
      </Callout>
    </InCell>
  ) : null;
}
