import React from 'react';

import type { NamedMisconception, NextStep as Step } from '../api/protocol';
import { __ } from '../i18n';
import { Button } from '../ui/controls';
import { Icon, type IconName } from '../ui/icons';
import { Markdown, PythonCode } from '../ui/Markdown';
import type { CardModel } from './card';

const STEP_ICONS: Record<Step['action'], IconName> = {
  applyCorrection: 'target',
  replayOutcome: 'book',
  continuePractice: 'arrow',
  advance: 'check',
};

/** The most likely misconception in full, and the others folded. */
export function Diagnosis({ model, found }: { model: CardModel; found: NamedMisconception[] }) {
  const [first, ...others] = found;
  if (!first) {
    return null;
  }
  return (
    <div className="cdr-diagnosis" data-misconception={first.id}>
      <Icon name="target" />
      <div>
        <h4 className="cdr-eyebrow">{__('A common mix-up')}</h4>
        <p className="cdr-diagnosis-title">{__('“{title}”', { title: first.title })}</p>
        <Markdown text={first.explanation} />
        {first.contrast && (
          <details open>
            <summary>{__('See the difference')}</summary>
            <PythonCode source={first.contrast} />
          </details>
        )}
        {others.map(other => (
          <details key={other.id}>
            <summary>{__('It may also be: “{title}”', { title: other.title })}</summary>
            <Markdown text={other.explanation} />
          </details>
        ))}
        {model.state.card.nextStep?.misconception === first.id && <Repair model={model} />}
      </div>
    </div>
  );
}

function Repair({ model }: { model: CardModel }) {
  return (
    <div className="cdr-actions">
      <Button
        look="primary"
        icon={model.repairCell ? 'arrow' : 'plus'}
        busy={model.state.acting === 'repair'}
        onClick={() => void model.repair()}
      >
        {model.repairCell ? __('Go to the repair exercise') : __('Add the repair exercise')}
      </Button>
      <small>{__('It takes a minute or two.')}</small>
    </div>
  );
}

/** A repair that the diagnosis just above already offers is not offered twice. */
export function NextStep({ model }: { model: CardModel }) {
  const { nextStep, misconceptions, verdict } = model.state.card;
  if (!nextStep || !verdict || (nextStep.misconception && nextStep.misconception === misconceptions[0]?.id)) {
    return null;
  }
  return (
    <div className="cdr-next-step" data-action={nextStep.action}>
      <Icon name={STEP_ICONS[nextStep.action]} />
      <div>
        <p>{nextStep.sentence}</p>
        {nextStep.repair && <Repair model={model} />}
      </div>
    </div>
  );
}
