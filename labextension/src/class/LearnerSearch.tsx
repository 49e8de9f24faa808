import React from 'react';

import { __ } from '../i18n';

export function matching<Row extends { name: string }>(rows: Row[], text: string): Row[] {
  const wanted = text.trim().toLowerCase();
  return rows.filter(row => row.name.toLowerCase().includes(wanted));
}

export function LearnerSearch({ text, set }: { text: string; set: (text: string) => void }) {
  return (
    <input
      type="search"
      className="cdr-input cdr-class-search"
      aria-label={__('Find a learner')}
      placeholder={__('Find a learner')}
      value={text}
      onChange={event => set(event.target.value)}
    />
  );
}

export function NoMatch({ text }: { text: string }) {
  return text.trim() ? <p role="status">{__('Nobody in this class goes by {who}.', { who: text })}</p> : null;
}
