import React, { type ReactNode, useState } from 'react';

import { __ } from '../i18n';
import { Icon } from '../ui/icons';

export function Disclosure(props: { title: string; open?: boolean; children: ReactNode }) {
  const [open, setOpen] = useState(props.open ?? false);
  return (
    <section className="cdr-section">
      <h3 className="cdr-eyebrow">
        <button type="button" className="cdr-author-toggle" aria-expanded={open} onClick={() => setOpen(!open)}>
          <Icon name="chevron" />
          {props.title}
        </button>
      </h3>
      {open && props.children}
    </section>
  );
}

export function Notes({ notes }: { notes: string[] }) {
  return (
    <ul className="cdr-lines">
      {notes.map((note, index) => (
        <li key={index} data-tone="warning">
          <Icon name="alert" />
          <span>{note}</span>
        </li>
      ))}
    </ul>
  );
}

export function SignedLines({ diff }: { diff: string }) {
  return (
    <div className="cdr-diff" tabIndex={0} role="group" aria-label={__('The change')}>
      {diff.split('\n').map((line, index) => (
        <div key={index} data-sign={line[0]}>
          <span>{line[0]}</span>
          <span>{line.slice(1)}</span>
        </div>
      ))}
    </div>
  );
}
