import type { NotebookPanel } from '@jupyterlab/notebook';
import React, { useCallback, useEffect, useId, useState, useSyncExternalStore } from 'react';

import type { AuthorDesk, LessonForm, Opened } from '../api/protocol';
import { __ } from '../i18n';
import { useServices } from '../services';
import { Button, Callout, Empty, Failure, isSubmit, Loaded, Page, Section } from '../ui/controls';
import { useAction, useFetch, useStore } from '../ui/hooks';
import { Pins } from './Findings';
import { Manuscript } from './Manuscript';
import { AuthorModel } from './model';
import { Disclosure, Notes } from './parts';

export function AuthorView() {
  const services = useServices();
  const desk = useFetch(useCallback(() => services.api.request<AuthorDesk>('GET', ['author']), [services]));
  const panel = useFrontNotebook();
  const [naming, setNaming] = useState(false);
  const start = (
    <Button icon="plus" aria-expanded={naming} onClick={() => setNaming(!naming)}>
      {__('New lesson')}
    </Button>
  );
  return (
    <Page title={__('Author')} action={start}>
      {naming && <NewLesson close={() => setNaming(false)} />}
      <Loaded from={desk}>
        {data => (
          <>
            {panel ? (
              <InFront key={panel.id} model={AuthorModel.of(panel, services)} desk={data} />
            ) : (
              <Empty icon="pencil">
                {__('A lesson is an ordinary notebook. Start a new one, or open your own, nbgrader or otter notebook.')}
              </Empty>
            )}
            {data.problems.length > 0 && (
              <Disclosure title={__('Problems in curriculum files ({n})', { n: data.problems.length })} open>
                <Notes notes={data.problems} />
                <Button icon="reset" onClick={desk.reload}>
                  {__('Look again')}
                </Button>
              </Disclosure>
            )}
          </>
        )}
      </Loaded>
    </Page>
  );
}

function useFrontNotebook(): NotebookPanel | undefined {
  const { notebooks } = useServices();
  const subscribe = useCallback(
    (notify: () => void) => {
      notebooks.changed.connect(notify);
      // Going to a launcher or a terminal and back changes no notebook, but it moves the focus.
      document.addEventListener('focusin', notify);
      return () => {
        notebooks.changed.disconnect(notify);
        document.removeEventListener('focusin', notify);
      };
    },
    [notebooks],
  );
  return useSyncExternalStore(subscribe, () => notebooks.front);
}

function NewLesson({ close }: { close: () => void }) {
  const { api, notebooks } = useServices();
  const { run, busy, error } = useAction();
  const [title, setTitle] = useState('');
  const id = useId();

  function create(): void {
    if (!busy) {
      run(async () => {
        await notebooks.open((await api.request<Opened>('POST', ['author', 'new'], { title })).path);
        close();
      });
    }
  }

  return (
    <div className="cdr-field">
      <label htmlFor={id}>{__('Title of the new lesson')}</label>
      <div className="cdr-inline-form">
        <input
          id={id}
          className="cdr-input"
          autoFocus
          autoComplete="off"
          value={title}
          onChange={event => setTitle(event.target.value)}
          onKeyDown={event => (event.key === 'Escape' ? close() : isSubmit(event) && create())}
        />
        <Button look="primary" busy={busy} onClick={create}>
          {__('Create')}
        </Button>
      </div>
      <Failure error={error} />
    </div>
  );
}

function InFront({ model, desk }: { model: AuthorModel; desk: AuthorDesk }) {
  const { reading, error } = useStore(model);
  useEffect(() => model.follow(), [model]);
  const from = { data: reading ?? undefined, error, reload: () => void model.read(), replace: () => undefined };
  return (
    <Loaded from={from}>
      {({ form, unreadable, previewOf }) => {
        if (form) {
          return form.format === 'author' ? (
            <Manuscript model={model} form={form} desk={desk} />
          ) : (
            <Foreign model={model} form={form} />
          );
        }
        if (unreadable) {
          const { cellId, message } = unreadable;
          const show = cellId && <Button onClick={() => model.reveal(cellId)}>{__('Show the cell')}</Button>;
          return (
            <Callout tone="warning" action={show}>
              {message}
              <Pins model={model} findings={[unreadable]} />
            </Callout>
          );
        }
        return previewOf ? (
          <Preview source={previewOf} />
        ) : (
          <Empty icon="book">
            {__('This is a learner’s notebook. To edit a lesson, open the one it was written in.')}
          </Empty>
        );
      }}
    </Loaded>
  );
}

function Preview({ source }: { source: string }) {
  const { notebooks } = useServices();
  const { run, error } = useAction();
  const back = <Button onClick={() => run(() => notebooks.open(source))}>{__('Back to the lesson')}</Button>;
  return (
    <>
      <Callout tone="info" icon="eye" action={back}>
        {__('This is a preview. Answer the exercises as a learner would: none of it counts as your progress.')}
      </Callout>
      <Failure error={error} />
    </>
  );
}

function Foreign({ model, form }: { model: AuthorModel; form: LessonForm }) {
  const { run, busy, error } = useAction();
  const { format: tool, exercises, points, notes } = form;
  return (
    <>
      <section className="cdr-section cdr-tile">
        <h3>{form.title}</h3>
        <small>{__('From {tool} · Exercises: {exercises} · Points: {points}', { tool, exercises, points })}</small>
        <p>{__('Import makes a lesson notebook beside this one, which stays as it is.')}</p>
        <Button look="primary" icon="download" busy={busy} onClick={() => run(() => model.derive('import'))}>
          {__('Import')}
        </Button>
        <Failure error={error} />
      </section>
      <Section title={__('What does not carry over')}>
        {notes.length > 0 ? <Notes notes={notes} /> : <p>{__('Everything carries over.')}</p>}
      </Section>
    </>
  );
}
