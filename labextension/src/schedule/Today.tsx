import React from 'react';

import { __ } from '../i18n';
import { CommandIds, useServices } from '../services';
import { Button, Failure } from '../ui/controls';
import { Outdated } from './Approved';
import { useSchedule } from './calls';
import { dayFormat } from './days';
import { Sessions } from './Week';

/** For the Progress view. It shows nothing until a schedule is approved. */
export function Today() {
  const { commands, start } = useServices();
  const { data, error, reload } = useSchedule();
  if (!data?.approved) {
    return <Failure error={error} retry={reload} />;
  }
  const { sessions, summary } = data.approved;
  const own = sessions.filter(session => session.day === data.today);
  const next = sessions.find(session => session.day > data.today && session.status === 'planned');
  const format = dayFormat(start.language, { weekday: 'long', month: 'short', day: 'numeric' });
  const show = () => commands.execute(CommandIds.show, { view: 'schedule' });
  return (
    <section className="cdr-section cdr-today" aria-label={__('Today')}>
      <div className="cdr-week-head">
        <h3 className="cdr-eyebrow">{__('Today')}</h3>
        <Button look="quiet" icon="calendar" onClick={() => void show()}>
          {__('Week')}
        </Button>
      </div>
      {own.length ? (
        <Sessions sessions={own} openable />
      ) : (
        <p>{next ? __('Nothing today. Next is {day}.', { day: format.format(new Date(next.day)) }) : summary}</p>
      )}
      <Outdated reasons={data.outdated} onProposed={show} />
    </section>
  );
}
