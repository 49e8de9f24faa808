import React, { useCallback, useEffect, useMemo, useState } from 'react';

import type { LibraryDomain, LibraryOverview, LibraryQuery } from '../api/protocol';
import { __ } from '../i18n';
import { useServices } from '../services';
import { IconButton, Loaded, Page } from '../ui/controls';
import { useFetch } from '../ui/hooks';
import { levelNames, statusNames } from './LessonRows';
import { Overview } from './Overview';
import { Results } from './Results';

const TYPING_PAUSE_MS = 80;

export function LibraryView() {
  const { api } = useServices();
  const overview = useFetch(
    useCallback(() => api.request<LibraryOverview>('GET', ['library']), [api]),
    'progress',
  );
  const [typed, setTyped] = useState('');
  const [level, setLevel] = useState<LibraryQuery['level']>(null);
  const [status, setStatus] = useState<LibraryQuery['status']>(null);
  const [place, setPlace] = useState<{ domain?: LibraryDomain; left?: string }>({});
  const text = useSettled(typed.trim() ? typed : '');
  // A search looks through the whole library; clearing it returns to the subject.
  const domain = text ? undefined : place.domain;
  const query = useMemo(() => ({ text, level, status, domain: domain?.id ?? null }), [text, level, status, domain]);

  return (
    <Page title={__('Library')}>
      <div className="cdr-library-controls" role="search" onFocus={() => setPlace(({ domain }) => ({ domain }))}>
        <input
          type="search"
          className="cdr-input"
          aria-label={__('Search lessons')}
          placeholder={__('Search lessons')}
          value={typed}
          onChange={event => setTyped(event.target.value)}
          onKeyDown={event => event.key === 'Escape' && setTyped('')}
        />
        <Filter label={__('Level')} any={__('Any level')} names={levelNames()} value={level} set={setLevel} />
        <Filter label={__('Status')} any={__('Any status')} names={statusNames()} value={status} set={setStatus} />
      </div>
      {domain && (
        <div className="cdr-library-place">
          <IconButton
            icon="arrow"
            data-flipped
            autoFocus={!typed && document.activeElement?.matches('.cdr-library-domain')}
            label={__('All subjects')}
            onClick={() => setPlace({ left: domain.id })}
          />
          <h3>{domain.label}</h3>
        </div>
      )}
      {text || level || status || domain ? (
        <Results query={query} />
      ) : (
        <Loaded from={overview}>
          {data => <Overview overview={data} choose={domain => setPlace({ domain })} left={place.left} />}
        </Loaded>
      )}
    </Page>
  );
}

function useSettled(text: string): string {
  const [settled, setSettled] = useState(text);
  useEffect(() => {
    const timer = window.setTimeout(() => setSettled(text), TYPING_PAUSE_MS);
    return () => window.clearTimeout(timer);
  }, [text]);
  return settled;
}

function Filter<Value extends string>(props: {
  label: string;
  any: string;
  names: Record<Value, string>;
  value: Value | null;
  set: (value: Value | null) => void;
}) {
  const { label, any, names, value, set } = props;
  return (
    <select
      className="cdr-input"
      aria-label={label}
      data-set={value !== null}
      value={value ?? ''}
      onChange={event => set((event.target.value || null) as Value | null)}
    >
      <option value="">{any}</option>
      {Object.entries<string>(names).map(([id, name]) => (
        <option key={id} value={id}>
          {name}
        </option>
      ))}
    </select>
  );
}
