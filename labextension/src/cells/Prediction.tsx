import React, { useId } from 'react';

import type { Comparison, PredictionState } from '../api/protocol';
import { __ } from '../i18n';
import { Button, Failure, IconButton, isSubmit } from '../ui/controls';
import { useAction, useStore } from '../ui/hooks';
import { Icon } from '../ui/icons';
import type { CardModel } from './card';
import { Diagnosis } from './Diagnosis';

type Aspect = Comparison['aspect'];

const aspects = (): Record<Aspect, string> => ({
  value: __('Value'),
  shape: __('Shape'),
  dtype: __('Type'),
  error: __('Error'),
});

/** Under a card's example: one line to predict it, and after the run the two side by side. */
export function Prediction({ model }: { model: CardModel }) {
  const { card, guess } = useStore(model);
  const { prediction } = card;
  if (!prediction || (prediction.matched === null && !(prediction.open && guess))) {
    return null;
  }
  return (
    <section className="cdr-predict" data-section={card.section} aria-label={__('Prediction')} aria-live="polite">
      {prediction.matched === null ? (
        <Question model={model} prediction={prediction} />
      ) : (
        <Reconciled model={model} prediction={prediction} />
      )}
    </section>
  );
}

interface Props {
  model: CardModel;
  prediction: PredictionState;
}

function Question({ model, prediction }: Props) {
  const guess = model.state.guess!;
  const { run, busy, error } = useAction();
  const id = useId();
  const ready = guess.expected.trim() !== '' || prediction.waiting !== null;
  const submit = () => ready && !busy && run(() => model.runExample());
  return (
    <>
      <label htmlFor={id} className="cdr-predict-prompt">
        <strong className="cdr-eyebrow">{__('Predict')}</strong>{' '}
        {prediction.prompt.split('`').map((part, index) => (index % 2 ? <code key={index}>{part}</code> : part))}
      </label>
      <div className="cdr-predict-line">
        <select
          className="cdr-input"
          aria-label={__('What you predict')}
          value={guess.aspect}
          onChange={event => model.setGuess({ ...guess, aspect: event.target.value as Aspect })}
        >
          {Object.entries(aspects()).map(([aspect, label]) => (
            <option key={aspect} value={aspect}>
              {label}
            </option>
          ))}
        </select>
        <input
          id={id}
          className="cdr-input"
          maxLength={2000}
          autoComplete="off"
          spellCheck={false}
          placeholder={prediction.waiting ?? __('Your guess, before you run it')}
          value={guess.expected}
          onChange={event => model.setGuess({ ...guess, expected: event.target.value })}
          onKeyDown={event => isSubmit(event) && submit()}
        />
        <Button icon="play" busy={busy} disabled={!ready} onClick={submit}>
          {__('Run and compare')}
        </Button>
        <IconButton icon="cross" label={__('Skip the prediction')} onClick={() => model.setGuess(null)} />
      </div>
      <Failure error={error} />
    </>
  );
}

function Reconciled({ model, prediction }: Props) {
  const { matched, counts, comparisons, misconceptions } = prediction;
  const labels = aspects();
  return (
    <>
      <div className="cdr-reconciled" data-tone={matched ? 'success' : 'warning'} data-matched={matched}>
        <p className="cdr-verdict-head">
          <strong>{matched ? __('As you predicted') : __('The run gave something else')}</strong>
          {!counts && <span>{__('It does not count: the example had already run, or was changed.')}</span>}
        </p>
        <table>
          <thead>
            <tr>
              <td />
              <th scope="col">{__('You predicted')}</th>
              <th scope="col">{__('The run gave')}</th>
            </tr>
          </thead>
          <tbody>
            {comparisons.map(({ aspect, predicted, actual, same }) => (
              <tr key={aspect}>
                <th scope="row">
                  <Icon name={same ? 'check' : 'cross'} />
                  {labels[aspect]}
                  <span className="cdr-unseen">{same ? __('the same') : __('different')}</span>
                </th>
                <td>
                  <pre>{predicted}</pre>
                </td>
                <td>
                  <pre>{actual}</pre>
                </td>
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      <Diagnosis model={model} found={misconceptions} />
    </>
  );
}
