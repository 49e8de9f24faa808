import React, { type ReactNode } from 'react';

import { __ } from '../i18n';
import { useServices } from '../services';
import { Meter } from '../ui/controls';

const NEAR_LIMIT = 0.8;

export function Spent(props: { title: string; tokens: number; limit: number; children: ReactNode }) {
  const { title, tokens, limit, children } = props;
  const { language } = useServices().start;
  return (
    <section className="cdr-tile cdr-month">
      <small>{title}</small>
      <p>
        <strong>{tokens.toLocaleString(language)}</strong>{' '}
        {limit ? __('of {limit} tokens', { limit: limit.toLocaleString(language) }) : __('tokens')}
      </p>
      {limit > 0 && (
        <Meter
          value={tokens}
          max={limit}
          label={__('Monthly token limit')}
          tone={tokens >= limit * NEAR_LIMIT ? 'warning' : 'info'}
        />
      )}
      {children}
    </section>
  );
}
