import React, { type ReactNode, useCallback } from 'react';

import type { ClassList, ListedClass } from '../api/protocol';
import { __ } from '../i18n';
import { useServices } from '../services';
import { type Fetched, useFetch } from '../ui/hooks';

/** Where the browser keeps the class that was last chosen. */
export const LAST_CLASS = 'codaro:class';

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
