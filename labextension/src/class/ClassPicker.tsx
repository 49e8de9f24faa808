import React, { type ReactNode, useCallback } from 'react';

import type { ClassList, ListedClass } from '../api/protocol';
import { __ } from '../i18n';
import { useServices } from '../services';
import { Store } from '../store';
import { type Fetched, useFetch, useStore } from '../ui/hooks';

const LAST_CLASS = 'codaro:class';

/** The Class and Gradebook views show the same class, in the sidebar and as tabs, and the browser remembers which. */
class Choice extends Store<{ id: string | null }> {
  choose = (id: string): void => {
    localStorage.setItem(LAST_CLASS, id);
    this.update({ id });
  };
}
const choice = new Choice({ id: localStorage.getItem(LAST_CLASS) });

export function useChosenClass(among: ListedClass[]): [ListedClass | undefined, (id: string) => void] {
  const { id } = useStore(choice);
  return [among.find(one => one.id === id) ?? among.at(0), choice.choose];
}

export function useClassList(): Fetched<ClassList> {
  const { api } = useServices();
  return useFetch(
    useCallback(() => api.request<ClassList>('GET', ['classes']), [api]),
    'classes',
  );
}

export function ClassPicker(props: {
  of: ListedClass[];
  value: string;
  set: (id: string) => void;
  children: ReactNode;
}) {
  const { of, value, set, children } = props;
  return (
    <div className="cdr-class-picker">
      <select className="cdr-input" aria-label={__('Class')} value={value} onChange={e => set(e.target.value)}>
        {of.map(({ id, name }) => (
          <option key={id} value={id}>
            {name}
          </option>
        ))}
      </select>
      {children}
    </div>
  );
}
