import React, { useState } from 'react';

import type * as P from '../api/protocol';
import { __ } from '../i18n';
import { CommandIds, useServices } from '../services';
import { Button, Empty, Failure, Loaded, Meter } from '../ui/controls';
import { useAction, useWhen } from '../ui/hooks';
import { Icon } from '../ui/icons';
import { Markdown, PythonCode } from '../ui/Markdown';
import { AskBox } from './AskBox';
import { type Evidence, useClassView } from './calls';
import { believes, evidenceLabel, EvidenceTag, Name, Names, Section, Some, where } from './parts';

export function Summary({ info }: { info: P.ClassInfo }) {
  return <Loaded from={useClassView<P.ClassReport>(info, 'report')}>{report => <Report report={report} />}</Loaded>;
}

function Report({ report }: { report: P.ClassReport }) {
  const when = useWhen();
  if (!report.reporting && !report.regraded) {
    return (
      <>
        <Empty icon="people">
          {report.info.origin === 'hub'
            ? __('No work yet. It appears here as learners run their exercises.')
            : __('No work yet. Import progress exports or notebooks under Files.')}
        </Empty>
        <Names of={report.notStarted} limit={30} />
      </>
    );
  }
  return (
    <>
      <div className="cdr-section">
        <dl className="cdr-class-counts">
          <Count label={__('Stuck')} value={report.stuck.length} tone={report.stuck.length ? 'warning' : 'neutral'} />
          <Count label={__('Active')} value={report.active} tone="neutral" />
          <Count label={__('Learners')} value={report.learners} tone="neutral" />
        </dl>
        {report.asOf !== null && <small>{__('In the week up to {when}.', { when: when(report.asOf) })}</small>}
      </div>
      <AskBox classId={report.info.id} />
      <div className="cdr-class-columns">
        <Section title={__('Stuck now')} note={<EvidenceTag evidence="reported" />}>
          <Some
            of={byExercise(report.stuck)}
            first={4}
            none={
              report.reporting ? __('Nobody is stuck.') : __('This needs progress exports, and there are none yet.')
            }
          >
            {group => <StuckGroup key={group[0].learner} group={group} />}
          </Some>
        </Section>
        <Section title={__('Teach again')} note={<EvidenceTag evidence={report.evidence} />}>
          <Some of={report.teachAgain} first={3} none={__('Nobody is struggling with an outcome.')}>
            {one => <Again key={one.outcome.id} again={one} of={report.learners} />}
          </Some>
        </Section>
        <Section title={__('Common misconceptions')}>
          <Some of={report.misconceptions} first={3} none={__('None has been found.')}>
            {one => <Misconception key={one.id} found={one} />}
          </Some>
        </Section>
        <PassRates report={report} />
      </div>
      {report.notStarted.length > 0 && (
        <Section title={__('No work yet')}>
          <Names of={report.notStarted} />
        </Section>
      )}
    </>
  );
}

function Count({ label, value, tone }: { label: string; value: number; tone: string }) {
  return (
    <div data-tone={tone}>
      <dt>{label}</dt>
      <dd>{value}</dd>
    </div>
  );
}

function byExercise(stuck: P.StuckLearner[]): P.StuckLearner[][] {
  const groups = new Map<string, P.StuckLearner[]>();
  for (const one of stuck) {
    const key = `${one.place.lesson}\n${one.place.section}`;
    groups
      .set(key, groups.get(key) ?? [])
      .get(key)!
      .push(one);
  }
  return [...groups.values()].sort((a, b) => b.length - a.length);
}

function StuckGroup({ group }: { group: P.StuckLearner[] }) {
  const when = useWhen();
  const { place, at } = group[0];
  const reasons = [...new Set(group.flatMap(one => one.misconception ?? []))];
  return (
    <li>
      <div className="cdr-class-row">
        <strong>{place.title}</strong>
        <span className="cdr-class-tag" data-tone="warning">
          {__('{n} stuck', { n: group.length })}
        </span>
      </div>
      <small>
        {place.lessonTitle} · {when(at)}
      </small>
      <Names of={group} />
      {reasons.slice(0, 2).map(reason => (
        <small key={reason}>{believes(reason)}</small>
      ))}
    </li>
  );
}

function Again({ again: { outcome, learners, lesson, lessonTitle }, of }: { again: P.TeachAgain; of: number }) {
  const { commands } = useServices();
  const { run, busy, error } = useAction();
  const need = __('{n} of {learners} struggle with it, or left an exercise failing', { n: learners, learners: of });
  return (
    <li>
      <div className="cdr-class-row">
        <strong>{outcome.label}</strong>
        {lesson && (
          <Button
            look="quiet"
            icon="book"
            busy={busy}
            title={lessonTitle ?? ''}
            onClick={() => run(() => commands.execute(CommandIds.openLesson, { lesson }))}
          >
            {__('Lesson')}
          </Button>
        )}
      </div>
      <Meter value={learners} max={of} label={need} tone="warning" />
      <small>{need}</small>
      <Failure error={error} />
    </li>
  );
}

function Misconception({ found }: { found: P.ClassMisconception }) {
  const [open, setOpen] = useState(false);
  return (
    <li>
      <button type="button" className="cdr-class-fold" aria-expanded={open} onClick={() => setOpen(!open)}>
        <Icon name="chevron" />
        <span>
          <strong>“{found.title}”</strong>
          <small>{__('Learners: {n} so far, {recent} this week', { n: found.learners, recent: found.recent })}</small>
        </span>
      </button>
      {open && (
        <div className="cdr-class-inside">
          <Markdown text={found.explanation} />
          {found.examples.map(example => (
            <div key={example.learner}>
              <div className="cdr-class-row">
                <Name of={example} />
                <EvidenceTag evidence={example.evidence} />
              </div>
              <small>{where(example.place)}</small>
              <PythonCode source={example.source} />
            </div>
          ))}
          <Names of={found.names} />
        </div>
      )}
    </li>
  );
}

function PassRates({ report }: { report: P.ClassReport }) {
  const [inOrder, setInOrder] = useState(false);
  const unpassed = (one: P.ExerciseRates) => one[report.evidence].tried - one[report.evidence].passed;
  const rates = inOrder ? report.exercises : [...report.exercises].sort((a, b) => unpassed(b) - unpassed(a));
  const order = (
    <Button look="quiet" onClick={() => setInOrder(!inOrder)}>
      {inOrder ? __('Show hardest first') : __('Show in order')}
    </Button>
  );
  return (
    <Section title={__('Pass rates')} note={order}>
      <Some of={rates} first={4}>
        {one => (
          <li key={`${one.place.lesson}\n${one.place.section}`}>
            <strong>{one.place.title}</strong>
            <small>{one.place.lessonTitle}</small>
            <Rate rate={one.reported} evidence="reported" />
            <Rate rate={one.regraded} evidence="regraded" />
          </li>
        )}
      </Some>
    </Section>
  );
}

function Rate({ rate, evidence }: { rate: P.PassRate; evidence: Evidence }) {
  return rate.tried ? (
    <div className="cdr-class-rate" title={__('{n} passed at the first try', { n: rate.firstTry })}>
      <small>{evidenceLabel(evidence)}</small>
      <Meter
        value={rate.passed}
        max={rate.tried}
        label={evidenceLabel(evidence)}
        tone={evidence === 'reported' ? 'neutral' : 'info'}
      />
      <small>
        {rate.passed}/{rate.tried}
      </small>
    </div>
  ) : null;
}
