import React, { useEffect, useState } from 'react';

import type { MyClasses } from '../api/protocol';
import { __ } from '../i18n';
import { useServices } from '../services';
import { Callout } from '../ui/controls';
import { isReadyToHandIn, useMyClasses, workKey } from './calls';
import { noticeText } from './notices';
import { ShowView } from './parts';

interface Item {
  id: string;
  view: string;
  text: string;
}

/** A new assignment, work to hand in, or an administrator's notice. It stays until its view has been shown. */
export function News({ view }: { view: string }) {
  const mine = useMyClasses().data;
  const { language } = useServices().start;
  return mine?.status ? <Unseen user={mine.status.user} items={itemsOf(mine, language)} view={view} /> : null;
}

function itemsOf(mine: MyClasses, language: string): Item[] {
  const { status, lessons } = mine;
  const assignments = status!.joined
    .flatMap(one => one.assignments)
    .filter(one => !one.lessons.some(({ id }) => lessons[id].started))
    .map(({ id, title }) => ({ id, view: 'my-classes', text: __('New assignment: {title}', { title }) }));
  const notices = status!.notices.map(notice => ({
    id: String(notice.at),
    view: 'hub',
    text: noticeText(notice, status!.taught, language),
  }));
  const finished = status!.joined.flatMap(one =>
    one.assignments
      .flatMap(given => given.lessons)
      .filter(lesson => isReadyToHandIn(mine, one.id, lesson))
      .map(lesson => ({
        id: encodeURIComponent(workKey(one.id, lesson)),
        view: 'my-classes',
        text: __('{title} is not handed in yet.', { title: lesson.title }),
      })),
  );
  return [...finished, ...notices, ...assignments];
}

function Unseen({ user, items, view }: { user: string; items: Item[]; view: string }) {
  const key = `codaro:hub-news:${user}`;
  const [seen, setSeen] = useState(() => localStorage.getItem(key) ?? '');
  const isSeen = (item: Item) => item.view === view || seen.split(' ').includes(item.id);
  const seenNow = items
    .filter(isSeen)
    .map(item => item.id)
    .join(' ');
  useEffect(() => {
    localStorage.setItem(key, seenNow);
    setSeen(seenNow);
  }, [key, seenNow]);
  const item = items.find(one => !isSeen(one));
  return item ? (
    <div className="cdr-hub-news" role="status">
      <Callout
        tone={item.view === 'hub' ? 'warning' : 'info'}
        action={<ShowView view={item.view} label={__('Show')} />}
      >
        {item.text}
      </Callout>
    </div>
  ) : null;
}
