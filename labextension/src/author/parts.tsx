import React, { type ReactNode, useState } from 'react';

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
