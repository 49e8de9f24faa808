import React, { useState } from 'react';

import type { LearnerDetail, ListedClass, StuckLearner, TimelineItem } from '../api/protocol';
import { __ } from '../i18n';
import { useServices } from '../services';
import { Button, Callout, Failure, IconButton, Loaded } from '../ui/controls';
import { useAction, useWhen } from '../ui/hooks';
import { Icon, type IconName } from '../ui/icons';
import { PythonCode } from '../ui/Markdown';
import { download, post, useClassView } from './calls';
import { believes, evidenceLabel, EvidenceTag, Irreversible, Level, Section, Some, where } from './parts';

const points = (value: number) => String(Math.round(value * 100) / 100);
const percent = (value: number | null) => (value === null ? '–' : `${value}%`);

/** With no way `back`, this is a learner's own page. */
export function LearnerPage({ info, learner, back }: { info: ListedClass; learner: string; back?: () => void }) {
  const { api } = useServices();
  const when = useWhen();
  const fetched = useClassView<LearnerDetail>(info, 'learner', { learner });
  const { run, busy, error } = useAction();
  const who = { classId: info.id, learner };
  const member = fetched.data?.member;
  return (
    <div className="cdr-class-body">
      <div className="cdr-class-person">
        {back && <IconButton icon="chevron" label={__('Back')} data-flipped autoFocus onClick={back} />}
        <div>
          <h3>{member?.name}</h3>
          <small>
            {[member?.login, member?.email, member?.studentId, member?.section].filter(Boolean).join(' · ')}
          </small>
        </div>
      </div>
      {!back && (
        <Callout tone="info">
          {__('This is what your teacher sees of your work. It holds nothing from your chat.')}
        </Callout>
      )}
      <Loaded from={fetched}>
        {found => (
          <>
            {found.stuck.length > 0 && (
              <div className="cdr-class-columns">
                {found.stuck.slice(0, 2).map(one => (
                  <Stuck key={where(one.place)} on={one} />
                ))}
              </div>
            )}
            <div className="cdr-class-columns">
              <div>
                <Mastery found={found} />
                <Section title={__('Submissions')} note={<EvidenceTag evidence="regraded" />}>
                  <Some of={found.scores} first={5} none={__('None yet.')}>
                    {score => (
                      <li key={score.lesson}>
                        <div className="cdr-class-row">
                          <span>{score.lessonTitle}</span>
                          <strong>
                            {points(score.score)}/{points(score.maxScore)}
                          </strong>
                        </div>
                        {score.submittedAt !== null && <small>{when(score.submittedAt)}</small>}
                        {score.uncheckedPoints > 0 && (
                          <small>
                            {__('Points left for a person to give: {n}', { n: points(score.uncheckedPoints) })}
                          </small>
                        )}
                      </li>
                    )}
                  </Some>
                </Section>
                <Section title={__('Misconceptions')}>
                  <Some of={found.misconceptions} first={3} none={__('None has been found.')}>
                    {one => (
                      <li key={one.id}>
                        {one.title}
                        <small>
                          {where(one.place)}
                          {!one.open ? ` · ${__('repaired')}` : one.repeated && ` · ${__('came back')}`}
                        </small>
                      </li>
                    )}
                  </Some>
                </Section>
              </div>
              <div>
                <Section title={__('Timeline')}>
                  <Some of={found.timeline.map((item, key) => ({ item, key }))} first={10} none={__('No work yet')}>
                    {({ item, key }) => <Moment key={`${item.at} ${key}`} item={item} />}
                  </Some>
                </Section>
              </div>
            </div>
            <div className="cdr-actions">
              <Button icon="download" busy={busy} onClick={() => run(() => download(api, 'learner/export', who))}>
                {__('Export data')}
              </Button>
              {back && (
                <Irreversible
                  label={__('Erase data')}
                  warning={__('This erases everything about {name}, and cannot be undone.', {
                    name: found.member.name,
                  })}
                  act={() => post(api, 'learner/erase', who).then(back)}
                />
              )}
            </div>
            <Failure error={error} />
          </>
        )}
      </Loaded>
    </div>
  );
}

function Stuck({ on }: { on: StuckLearner }) {
  const when = useWhen();
  return (
    <section className="cdr-class-stuck">
      <Callout tone="warning">
        {__('Stuck on {exercise}', { exercise: where(on.place) })}
        <small>
          {__('Wrong tries: {tries} · hints: {hints}', { tries: on.tries, hints: on.hints })} · {when(on.at)}
        </small>
        {on.misconception && <small>{believes(on.misconception)}</small>}
      </Callout>
      {on.source && <PythonCode source={on.source} />}
    </section>
  );
}

function Mastery({ found }: { found: LearnerDetail }) {
  return found.outcomes.length ? (
    <table className="cdr-class-table">
      <thead>
        <tr>
          <th className="cdr-eyebrow">{__('Mastery')}</th>
          <th>{evidenceLabel('reported')}</th>
          <th>{evidenceLabel('regraded')}</th>
        </tr>
      </thead>
      <tbody>
        {found.outcomes.map(outcome => (
          <tr key={outcome.id}>
            <th scope="row">
              <span>
                <Level level={outcome.level} /> {outcome.label}
              </span>
            </th>
            <td>{percent(outcome.reported)}</td>
            <td>{percent(outcome.regraded)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  ) : null;
}

function described({ kind, verdict }: TimelineItem): [icon: IconName, tone: string, text: string] {
  switch (kind === 'attempt' ? verdict : kind) {
    case 'hint':
      return ['bulb', 'neutral', __('Took a hint')];
    case 'solution':
      return ['eye', 'neutral', __('Saw the solution')];
    case 'opened':
      return ['book', 'neutral', __('Opened the lesson')];
    case 'pass':
      return ['check', 'success', __('Passed')];
    case 'unchecked':
      return ['question', 'neutral', __('Not checked')];
    case 'missing':
    case 'unattempted':
      return ['question', 'neutral', __('Not attempted')];
    default:
      return ['cross', 'warning', __('Did not pass')];
  }
}

function Moment({ item }: { item: TimelineItem }) {
  const when = useWhen();
  const [open, setOpen] = useState(false);
  const [icon, tone, text] = described(item);
  const line = (
    <>
      <Icon name={icon} />
      <span>
        {item.place.title || item.place.lessonTitle}
        <small>{[text, evidenceLabel(item.evidence), when(item.at)].join(' · ')}</small>
        {item.misconception && <small>{believes(item.misconception)}</small>}
      </span>
    </>
  );
  return (
    <li data-tone={tone}>
      {item.source ? (
        <button type="button" className="cdr-class-fold" aria-expanded={open} onClick={() => setOpen(!open)}>
          {line}
          <Icon name="chevron" />
        </button>
      ) : (
        <div className="cdr-class-fold">{line}</div>
      )}
      {open && (
        <div className="cdr-class-inside">
          <PythonCode source={item.source} />
          {/* As plain text: a learner can make their feedback say anything, links included. */}
          <small className="cdr-class-feedback">{item.feedback}</small>
        </div>
      )}
    </li>
  );
}
