import React, { useCallback, useLayoutEffect, useRef, useState } from 'react';

import type { ClassInfo, ClassList, ListedClass } from '../api/protocol';
import { __ } from '../i18n';
import { CommandIds, useServices } from '../services';
import { Button, Callout, Empty, Failure, IconButton, Loaded, Page } from '../ui/controls';
import { useAction } from '../ui/hooks';
import { Assignments } from './Assignments';
import { Audit } from './Audit';
import { post } from './calls';
import { ClassPicker, useChosenClass, useClassList } from './ClassPicker';
import { Files } from './Files';
import { HeatMapPage } from './HeatMapPage';
import { LearnerPage } from './LearnerPage';
import { OpenLearner } from './parts';
import { Summary } from './Summary';

const PARTS = {
  summary: { label: () => __('Summary'), Component: Summary },
  map: { label: () => __('Heat map'), Component: HeatMapPage },
  assign: { label: () => __('Assign'), Component: Assignments },
  audit: { label: () => __('Audit'), Component: Audit },
  files: { label: () => __('Files'), Component: Files },
};
type Part = keyof typeof PARTS;

export function ClassView({ inTab = false }: { inTab?: boolean }) {
  const { api, commands } = useServices();
  const list = useClassList();
  const [adding, setAdding] = useState(false);
  const expanding = useAction();
  const classes = list.data?.classes ?? [];
  const [current, setCurrent] = useChosenClass(classes);

  function choose(id: string): void {
    setCurrent(id);
    setAdding(false);
  }

  const actions = current && (
    <ClassPicker of={classes} value={current.id} set={choose}>
      <IconButton icon="plus" label={__('New class')} aria-pressed={adding} onClick={() => setAdding(!adding)} />
      {!inTab && (
        <IconButton
          icon="arrow"
          label={__('Open as a tab')}
          onClick={() => expanding.run(() => commands.execute(CommandIds.openClass))}
        />
      )}
    </ClassPicker>
  );
  return (
    <div className="cdr-class">
      <Page title={__('Class')} action={actions}>
        <Failure error={expanding.error} />
        <Loaded from={list}>
          {() =>
            current && !adding ? (
              <OneClass key={current.id} info={current} />
            ) : (
              <NewClass
                made={async ({ id }) => {
                  list.replace(await api.request<ClassList>('GET', ['classes']));
                  choose(id);
                }}
              />
            )
          }
        </Loaded>
      </Page>
    </div>
  );
}

function NewClass({ made }: { made: (info: ClassInfo) => Promise<void> }) {
  const { api } = useServices();
  const [name, setName] = useState('');
  const [own, demo] = [useAction(), useAction()];
  return (
    <div className="cdr-class-start">
      <Empty icon="people">
        {__(
          'See who is stuck, on what, and what to teach again. A class is a roster and the files that learners hand in.',
        )}
      </Empty>
      <form
        className="cdr-inline-form"
        onSubmit={event => {
          event.preventDefault();
          own.run(() => post<ClassInfo>(api, 'new', { name }).then(made));
        }}
      >
        <input
          className="cdr-input"
          aria-label={__('Name of the class')}
          placeholder={__('Name of the class')}
          maxLength={200}
          value={name}
          onChange={event => setName(event.target.value)}
        />
        <Button type="submit" busy={own.busy} disabled={!name.trim()}>
          {__('Create')}
        </Button>
      </form>
      <Button
        look="primary"
        icon="play"
        busy={demo.busy}
        onClick={() => demo.run(() => post<ClassInfo>(api, 'demo').then(made))}
      >
        {__('Try a simulated class')}
      </Button>
      <Failure error={own.error ?? demo.error} />
    </div>
  );
}

function OneClass({ info }: { info: ListedClass }) {
  const [part, setPart] = useState<Part>(info.learners || info.origin === 'hub' ? 'summary' : 'files');
  const [learner, setLearner] = useState<string | null>(null);
  const opener = useRef<HTMLElement | null>(null);
  const open = useCallback((key: string) => {
    opener.current = document.activeElement as HTMLElement | null;
    setLearner(key);
  }, []);
  useLayoutEffect(() => {
    if (learner === null) {
      opener.current?.focus();
    }
  }, [learner]);
  const { Component } = PARTS[part];
  if (info.role === 'learner') {
    return <LearnerPage info={info} learner={info.you} />;
  }
  return (
    <OpenLearner.Provider value={open}>
      <div className="cdr-section">
        <nav className="cdr-class-parts" aria-label={__('Parts of the Class view')}>
          {(Object.keys(PARTS) as Part[]).map(id => (
            <button
              key={id}
              type="button"
              aria-current={id === part && learner === null}
              onClick={() => {
                opener.current = null;
                setPart(id);
                setLearner(null);
              }}
            >
              {PARTS[id].label()}
            </button>
          ))}
        </nav>
        {info.origin === 'simulated' && (
          <Callout tone="neutral">{__('These learners and their work are simulated.')}</Callout>
        )}
      </div>
      {learner !== null && <LearnerPage key={learner} info={info} learner={learner} back={() => setLearner(null)} />}
      {/* Kept, so that the way back leads to the same search and order. */}
      <div className="cdr-class-body" hidden={learner !== null}>
        <Component info={info} />
      </div>
    </OpenLearner.Provider>
  );
}
