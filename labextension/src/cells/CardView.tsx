import React, { type ReactNode, useEffect, useRef } from 'react';

import { useAsk } from '../chat/useAsk';
import { __ } from '../i18n';
import { Button, Callout, Failure } from '../ui/controls';
import { useAction, useLasting, useStore } from '../ui/hooks';
import { Icon } from '../ui/icons';
import { Markdown, PythonCode } from '../ui/Markdown';
import type { CardModel } from './card';
import { Diagnosis, NextStep } from './Diagnosis';
import { Verdict } from './Verdict';

const PATIENCE_MS = 3000;
/** Markdown is drawn a moment after the card that holds it, and a diagnosis follows the verdict. */
const SETTLE_MS = 1000;

interface Props {
  model: CardModel;
}

/** What is drawn under an exercise, from top to bottom. */
export function CardView({ model }: Props) {
  const { card, error } = useStore(model);
  const section = useKeepInSight(model);
  const damage =
    card.damage ??
    (model.checkCell ? null : __('The cell that says when this exercise is done is gone, or is no longer Markdown.'));
  return (
    <section ref={section} className="cdr-card" data-section={card.section} aria-label={card.title}>
      {damage && <Damage model={model}>{damage}</Damage>}
      {!card.damage && <Verdict model={model} />}
      <StillRunning model={model} />
      <div className="cdr-help" aria-live="polite">
        <Diagnosis model={model} found={card.misconceptions} />
        <NextStep model={model} />
      </div>
      <Help model={model} />
      <Failure error={error} />
      <Actions model={model} />
    </section>
  );
}

/** Shift+Enter selects the check cell, and the verdict then grows below it, often past the edge of the window. */
function useKeepInSight(model: CardModel): React.RefObject<HTMLElement> {
  const section = useRef<HTMLElement>(null);
  const { checking, acting } = model.state;
  const asked = useRef(false);
  useEffect(() => {
    const node = section.current!;
    if (checking || acting || !asked.current) {
      asked.current = checking || acting !== null;
      return;
    }
    asked.current = false;
    const observer = new ResizeObserver(() => {
      if (model.lesson.panel.content.activeCell === model.host) {
        node.scrollIntoView({ block: 'nearest' });
      }
    });
    observer.observe(node);
    const timer = window.setTimeout(() => observer.disconnect(), SETTLE_MS);
    return () => {
      window.clearTimeout(timer);
      observer.disconnect();
    };
  }, [model, checking, acting]);
  return section;
}

export function Damage({ model, children }: Props & { children: ReactNode }) {
  const restore = (
    <Button busy={model.state.acting === 'restore'} onClick={() => void model.act('restore')}>
      {__('Restore')}
    </Button>
  );
  return (
    <Callout tone="warning" action={restore}>
      {children}
    </Callout>
  );
}

function StillRunning({ model }: Props) {
  const { running, checking, card } = model.state;
  const endless = card.verdict === 'timeout' || card.verdict === 'crash';
  const shown = useLasting(running && !checking, endless ? 0 : PATIENCE_MS);
  const { run, busy, error } = useAction();
  const interrupt = (
    <Button
      icon="stop"
      busy={busy}
      onClick={() => run(async () => model.lesson.panel.sessionContext.session?.kernel?.interrupt())}
    >
      {__('Interrupt')}
    </Button>
  );
  return shown ? (
    <Callout tone="neutral" icon="clock" action={interrupt}>
      {error ?? __('The notebook is still running. No other cell can run until it stops.')}
    </Callout>
  ) : null;
}

function Help({ model }: Props) {
  const { hints, solution } = model.state.card;
  return (
    <div className="cdr-help" aria-live="polite">
      {hints.map((hint, index) => (
        <div key={index} className="cdr-hint">
          <Icon name="bulb" />
          <div>
            <h4 className="cdr-eyebrow">{__('Hint {n}', { n: index + 1 })}</h4>
            <Markdown text={hint} />
          </div>
        </div>
      ))}
      {solution !== null && (
        <div className="cdr-solution">
          <Icon name="eye" />
          <div>
            <h4 className="cdr-eyebrow">{__('One solution')}</h4>
            <PythonCode source={solution} />
          </div>
        </div>
      )}
    </div>
  );
}

function Actions({ model }: Props) {
  const { card, acting, checking, old, undo } = model.state;
  const passing = card.verdict === 'pass' && !old;
  const { answers, checkCell } = model;
  const ask = useAsk();
  const help = () =>
    ask({
      text: __('Help me with this exercise'),
      notebook: model.lesson.panel.context.path,
      cellId: model.subject?.model.id,
    });

  return (
    <div className="cdr-actions">
      {answers.length === 0 && !card.damage && checkCell && (
        <Button look="primary" icon="play" busy={checking} onClick={() => void model.check(checkCell)}>
          {__('Check')}
        </Button>
      )}
      {!passing && card.hintsLeft + card.hints.length > 0 && (
        <Button
          icon="bulb"
          busy={acting === 'hint'}
          disabled={card.hintsLeft === 0}
          onClick={() => void model.act('hint')}
        >
          {__('Hint')}
          <small>{__('{n} left', { n: card.hintsLeft })}</small>
        </Button>
      )}
      <Button icon="chat" onClick={() => void help()}>
        {__('Ask')}
      </Button>
      {card.solutionOffered && card.solution === null && (
        <Button
          icon="eye"
          title={card.solved ? undefined : __('The exercise will be recorded as solved with help')}
          busy={acting === 'solution'}
          onClick={() => void model.act('solution')}
        >
          {__('Show solution')}
        </Button>
      )}
      <span className="cdr-spacer" />
      {undo && (
        <Button icon="undo" onClick={() => void model.undo()}>
          {undo.of === 'reset' ? __('Undo reset') : __('Undo')}
        </Button>
      )}
      {answers.length > 0 && (
        <Button
          look="quiet"
          icon="reset"
          title={__('Put the starter code back')}
          busy={acting === 'reset'}
          onClick={() => void model.act('reset')}
        >
          {__('Reset')}
        </Button>
      )}
    </div>
  );
}
