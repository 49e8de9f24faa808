import React, { useState } from 'react';

import type { SessionView, Timetable } from '../api/protocol';
import { __ } from '../i18n';
import { useOpen } from '../progress/useOpen';
import { useServices } from '../services';
import { Failure, IconButton } from '../ui/controls';
import { Icon } from '../ui/icons';
import { addDays, dayFormat, weekOf } from './days';

const TONES = { planned: 'info', done: 'success', missed: 'warning', moved: 'info' } as const;

/** It opens on the week of the next session to come. */
export function Week({ timetable, today, openable }: { timetable: Timetable; today: string; openable?: boolean }) {
  const { language } = useServices().start;
  const { sessions, constraints } = timetable;
  const [shown, setShown] = useState(sessions.find(session => session.day >= today)?.day ?? today);
  const days = weekOf(shown);
  const range = dayFormat(language, { month: 'short', day: 'numeric' });
  const [earliest, latest] = [sessions.at(0)?.day ?? today, sessions.at(-1)?.day ?? today];
  return (
    <section className="cdr-week" aria-label={__('Week')}>
      <div className="cdr-week-head">
        <h3 aria-live="polite">{range.formatRange(new Date(days[0]), new Date(days[6]))}</h3>
        <IconButton
          icon="arrow"
          data-flipped
          label={__('Previous week')}
          disabled={days[0] <= earliest && days[0] <= today}
          onClick={() => setShown(addDays(shown, -7))}
        />
        <IconButton
          icon="arrow"
          label={__('Next week')}
          disabled={days[6] >= latest && days[6] >= today}
          onClick={() => setShown(addDays(shown, 7))}
        />
      </div>
      <ol>
        {days.map(day => {
          const own = sessions.filter(session => session.day === day);
          const away = constraints.away.some(({ first, last }) => first <= day && day <= last);
          return (
            <li key={day} data-day={day} data-free={own.length === 0} aria-current={day === today && 'date'}>
              <time dateTime={day}>
                {dayFormat(language, { weekday: 'short' }).format(new Date(day))} <b>{Number(day.slice(8))}</b>
              </time>
              {own.length ? <Sessions sessions={own} openable={openable} /> : <small>{away && __('Away')}</small>}
            </li>
          );
        })}
      </ol>
    </section>
  );
}

export function Sessions({ sessions, openable }: { sessions: SessionView[]; openable?: boolean }) {
  const { open, error } = useOpen();
  return (
    <div className="cdr-sessions">
      {sessions.map((session, index) => {
        const { status, review } = session;
        const look = {
          className: 'cdr-session',
          'data-status': status,
          'data-tone': review && status === 'planned' ? 'neutral' : TONES[status],
        };
        return openable && !(review && status === 'done') ? (
          <button key={index} type="button" {...look} onClick={() => open(session.lesson)}>
            <Details session={session} />
          </button>
        ) : (
          <div key={index} {...look}>
            <Details session={session} />
          </div>
        );
      })}
      <Failure error={error} />
    </div>
  );
}

function Details({ session }: { session: SessionView }) {
  const { title, time, minutes, part, parts, status } = session;
  const facts = [time, __('{n} min', { n: minutes }), parts > 1 && __('part {part} of {parts}', { part, parts })];
  // A narrow sidebar breaks the line between facts, and not inside one.
  const line = facts.flatMap(fact => (fact ? [fact.replace(/ /g, '\u00a0')] : [])).join(' · ');
  const badge = { planned: null, done: __('Done'), missed: __('Missed'), moved: __('New time') }[status];
  return (
    <>
      <span>{title}</span>
      <small>{line}</small>
      {badge && (
        <em>
          <Icon name={status === 'done' ? 'check' : status === 'missed' ? 'alert' : 'arrow'} />
          {badge}
        </em>
      )}
    </>
  );
}
