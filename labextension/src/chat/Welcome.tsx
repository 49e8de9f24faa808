import React from 'react';

import { __ } from '../i18n';
import { useServices } from '../services';
import { Icon } from '../ui/icons';
import { useAsk } from './useAsk';

export function Welcome() {
  const { start } = useServices();
  const ask = useAsk();
  return (
    <div className="cdr-welcome">
      <span className="cdr-welcome-mark">
        <Icon name="logo" />
      </span>
      <h2>{__('What would you like to learn?')}</h2>
      <p>{__('Say it in a sentence. You get a plan, and lessons that check your code each time you run it.')}</p>
      <h3 className="cdr-eyebrow">{__('Or pick a goal')}</h3>
      {start.goals.map(text => (
        <button key={text} type="button" className="cdr-goal" onClick={() => void ask({ text })}>
          <span>{text}</span>
          <Icon name="arrow" />
        </button>
      ))}
    </div>
  );
}
