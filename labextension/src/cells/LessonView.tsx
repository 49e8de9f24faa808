import React, { useLayoutEffect } from 'react';

import type { LessonLink } from '../api/protocol';
import { __ } from '../i18n';
import { CommandIds, useServices } from '../services';
import { Button, Callout, Failure, Meter } from '../ui/controls';
import { useAction, useStore } from '../ui/hooks';
import { Icon } from '../ui/icons';
import { lessonOf } from '../workspace/snapshot';
import { CardView, Damage } from './CardView';
import { InCell } from './InCell';
import type { LessonModel } from './lesson';
import { markCells } from './outline';
import { NotRunYet } from './NotRunYet';
import { Prediction } from './Prediction';
import { VerdictAnnouncer } from './Verdict';

/** The strip above a lesson notebook, and through portals everything that is drawn in its cells. */
export function LessonView({ model }: { model: LessonModel }) {
  const { outline, cards, nextLesson, notice, missingPackages, error, checked } = useStore(model);
  const { isLesson, panel } = model;
  useLayoutEffect(() => markCells(outline), [outline]);
  useLayoutEffect(() => void panel.content.toggleClass('cdr-lesson', isLesson), [panel, isLesson]);

  const done = cards.filter(card => card.finished).length;
  const total = cards.length;
  const complete = total > 0 && done === total;
  const progress = complete ? __('Lesson complete') : __('{done} of {total} solved', { done, total });
  // A repair is offered, not required, so one left undone does not bar the way on.
  const own = cards.filter(card => card.state.card.lesson === lessonOf(panel.context.model));
  const mayGoOn = complete || (own.length > 0 && own.every(card => card.finished));
  const lastKey = outline.filter(({ card }) => card).at(-1)?.card;
  const last = cards.find(({ key }) => key === lastKey);

  return (
    <div className="cdr-lesson-head">
      {total > 0 && (
        <div className="cdr-lesson-progress">
          <Meter value={done} max={total} label={__('Exercises solved')} />
          <span>{progress}</span>
          {mayGoOn && nextLesson && <NextLesson lesson={nextLesson} look="quiet" />}
        </div>
      )}
      {total > 0 && <VerdictAnnouncer checked={checked} />}
      <NotRunYet model={model} />
      <Failure error={error} retry={() => model.refreshSoon()} />
      {notice && <Callout tone="warning">{notice}</Callout>}
      {missingPackages.length > 0 && <MissingPackages model={model} names={missingPackages} />}
      {cards.map(
        card =>
          card.state.card.prediction &&
          card.example && (
            <InCell key={card.key} cell={card.example}>
              <Prediction model={card} />
            </InCell>
          ),
      )}
      {cards.map(card => {
        const { host } = card;
        return host ? (
          <InCell key={card.key} cell={host}>
            <CardView model={card} />
            {mayGoOn && card === last && <Ending next={nextLesson} left={total - done} />}
          </InCell>
        ) : (
          <React.Fragment key={card.key}>
            <Damage model={card}>
              {__('The cells of the exercise “{title}” are gone.', { title: card.state.card.title })}
            </Damage>
            <Failure error={card.state.error} />
          </React.Fragment>
        );
      })}
    </div>
  );
}

function MissingPackages({ model, names }: { model: LessonModel; names: string[] }) {
  const { run, busy, error } = useAction();
  const packages = names.join(', ');
  const prepare = (
    <Button look="primary" busy={busy} onClick={() => run(() => model.prepare())}>
      {__('Prepare')}
    </Button>
  );
  return (
    <>
      <Callout tone="info" action={prepare}>
        {busy
          ? __('Installing {packages}. This can take a minute.', { packages })
          : __('This lesson needs libraries that are not installed yet: {packages}', { packages })}
      </Callout>
      <Failure error={error} />
    </>
  );
}

function Ending({ next, left }: { next: LessonLink | null; left: number }) {
  const finished = left
    ? __('Extra exercises still open above: {n}', { n: left })
    : __('You have finished every exercise.');
  return (
    <div className="cdr-ending">
      <span className="cdr-ending-mark">
        <Icon name="check" />
      </span>
      <div>
        <h3>{__('Lesson complete')}</h3>
        <p>{next ? finished : __('The Progress view says what comes next.')}</p>
      </div>
      {next && <NextLesson lesson={next} look="primary" />}
    </div>
  );
}

function NextLesson({ lesson, look }: { lesson: LessonLink; look: 'primary' | 'quiet' }) {
  const { commands } = useServices();
  const { run, busy, error } = useAction();
  return (
    <>
      <Button
        look={look}
        busy={busy}
        onClick={() => run(() => commands.execute(CommandIds.openLesson, { lesson: lesson.id }))}
      >
        {__('Next: {title}', { title: lesson.title })}
        <Icon name="arrow" />
      </Button>
      <Failure error={error} />
    </>
  );
}
