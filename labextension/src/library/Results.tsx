import React, { useCallback, useState } from 'react';

import type { LibraryPage, LibraryQuery } from '../api/protocol';
import { __ } from '../i18n';
import { useServices } from '../services';
import { Button, Callout, Empty, Loaded } from '../ui/controls';
import { useFetch } from '../ui/hooks';
import { LessonRows } from './LessonRows';
import { lessonCount } from './Overview';

const PAGE = 40;

/** The last answer stays on screen until the next one comes, so that typing does not make the list flicker. */
export function Results({ query }: { query: Omit<LibraryQuery, 'limit'> }) {
  const { api } = useServices();
  const [more, setMore] = useState({ query, limit: PAGE });
  const limit = more.query === query ? more.limit : PAGE;
  const load = useCallback(
    () => api.request<LibraryPage>('POST', ['library', 'lessons'], { ...query, limit }),
    [api, query, limit],
  );
  const page = useFetch(load, 'progress');
  const nothing = query.text
    ? __('No lesson matches. Try other words, or tell the teacher in Chat what you want to learn.')
    : __('No lesson fits these filters.');
  const count = (total: number) => (query.text ? __('Best matches first') : lessonCount(total));
  return (
    <Loaded from={page}>
      {({ lessons, total, notice }) => (
        <section className="cdr-section" aria-label={__('Lessons')}>
          {notice && <Callout tone="warning">{notice}</Callout>}
          <div role="status">{total ? <small>{count(total)}</small> : <Empty icon="book">{nothing}</Empty>}</div>
          <LessonRows lessons={lessons} withDomain={query.domain === null} withSummary />
          {lessons.length < total && (
            <Button onClick={() => setMore({ query, limit: limit + PAGE })}>{__('Show more')}</Button>
          )}
        </section>
      )}
    </Loaded>
  );
}
