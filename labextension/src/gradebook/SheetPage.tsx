import { Signal } from '@lumino/signaling';
import React, { type ReactNode, useCallback, useEffect, useRef, useState } from 'react';

import type { CommitView, SheetFile, SheetView, TypedValue } from '../api/protocol';
import { Irreversible, Section, Some } from '../class/parts';
import { __ } from '../i18n';
import { Button, Callout, Failure, Loaded } from '../ui/controls';
import { listen, useAction, useFetch, useWhen } from '../ui/hooks';
import { save, useBook } from './calls';
import { Grid } from './Grid';

const ROWS = 14;
/** The sidebar and the tab may show the same sheet. */
const saved = new Signal<object, SheetView>({});

export function SheetPage(props: { id: string; onEdit: (sheet: SheetView) => void; children: ReactNode }) {
  const { id, onEdit, children } = props;
  const { post } = useBook();
  const when = useWhen();
  const queue = useRef<Promise<unknown>>(Promise.resolve());
  /** One call at a time, so that an older answer never replaces a newer, and an export has what was just typed. */
  const call = useCallback(
    <Answer,>(route: string, body = {}) => {
      const answer = queue.current.then(() => post<Answer>(route, { sheet: id, ...body }));
      queue.current = answer.catch(() => undefined);
      return answer;
    },
    [post, id],
  );
  const fetched = useFetch(
    useCallback(() => call<SheetView>('sheet'), [call]),
    'classes',
  );
  const { replace } = fetched;
  useEffect(() => listen(saved, sheet => sheet.id === id && replace(sheet)), [id, replace]);
  const [opened, setOpened] = useState<CommitView | null>(null);
  const opening = useAction();
  const typeIn = (column: string, values: TypedValue[]) =>
    call<SheetView>('type', { column, values }).then(sheet => saved.emit(sheet));
  const commit = (version: string, note: string) =>
    call<SheetView>('commit', { version, note }).then(
      sheet => saved.emit(sheet),
      (error: unknown) => {
        fetched.reload();
        throw error;
      },
    );

  if (opened) {
    return <Committed commit={opened} call={call} back={() => setOpened(null)} />;
  }
  return (
    <Loaded from={fetched}>
      {sheet => (
        <>
          <div className="cdr-actions">
            <Button icon="sliders" onClick={() => onEdit(sheet)}>
              {__('Edit')}
            </Button>
            <span className="cdr-spacer" />
            <Exports call={call} />
          </div>
          <Grid table={sheet.table} height={ROWS} onType={typeIn} />
          <div className="cdr-class-columns">
            <Section title={__('Commit')}>
              <p role="status">{standing(sheet)}</p>
              <OneLine
                label={__('A note for the history')}
                button={__('Commit grades')}
                primary
                disabled={!sheet.uncommitted}
                act={note => commit(sheet.version, note)}
              />
              <Some of={[...sheet.commits].reverse()} first={5}>
                {({ number, at, by, note, changed, learners }) => (
                  <li key={number}>
                    <button
                      type="button"
                      className="cdr-class-name"
                      onClick={() => opening.run(() => call<CommitView>('committed', { number }).then(setOpened))}
                    >
                      {[__('Commit {n}', { n: number }), note].filter(Boolean).join(': ')}
                    </button>
                    <p className="cdr-muted">
                      {[when(at), by, __('{n} of {all} rows changed', { n: changed, all: learners })].join(' · ')}
                    </p>
                  </li>
                )}
              </Some>
              <Failure error={opening.error} />
            </Section>
            {children}
          </div>
          <details className="cdr-sheet-fold">
            <summary>{__('Save as a template, or delete')}</summary>
            <OneLine
              label={__('Name of the template')}
              button={__('Save')}
              done={__('Saved. You will find it under New sheet, in every class.')}
              required
              act={name => call('templates', { name })}
            />
            <div>
              <Irreversible
                label={__('Delete this sheet')}
                warning={__(
                  'Its typed scores and its history go with it, for every teacher of the class. This cannot be undone.',
                )}
                act={() => call('delete')}
              />
            </div>
          </details>
        </>
      )}
    </Loaded>
  );
}

type Call = <Answer>(route: string, body?: object) => Promise<Answer>;

function standing({ commits, uncommitted }: SheetView): string {
  if (!commits.length) {
    return __('A commit keeps these grades as they are now.');
  }
  return uncommitted
    ? __('Rows changed since the last commit: {n}', { n: uncommitted })
    : __('Everything is committed.');
}

function Exports({ call, number }: { call: Call; number?: number }) {
  const { run, busy, error } = useAction();
  return (
    <>
      <div className="cdr-sheet-exports" role="group" aria-label={__('Export')}>
        {['XLSX', 'Canvas', 'Moodle'].map(name => (
          <Button
            key={name}
            look="quiet"
            icon="download"
            disabled={busy}
            onClick={() => run(() => call<SheetFile>('export', { format: name.toLowerCase(), number }).then(save))}
          >
            {name}
          </Button>
        ))}
      </div>
      <Failure error={error} />
    </>
  );
}

interface OneLineProps {
  label: string;
  button: string;
  done?: string;
  primary?: boolean;
  required?: boolean;
  disabled?: boolean;
  act: (text: string) => Promise<unknown>;
}

function OneLine({ label, button, done, primary, required, disabled, act }: OneLineProps) {
  const [text, setText] = useState('');
  const [finished, setFinished] = useState(false);
  const { run, busy, error } = useAction();

  function submit(event: React.FormEvent): void {
    event.preventDefault();
    setFinished(false);
    run(async () => {
      await act(text);
      setText('');
      setFinished(true);
    });
  }

  return (
    <>
      <form className="cdr-actions cdr-sheet-tools" onSubmit={submit}>
        <input
          className="cdr-input"
          aria-label={label}
          placeholder={label}
          maxLength={200}
          value={text}
          onChange={event => setText(event.target.value)}
        />
        <Button
          type="submit"
          look={primary ? 'primary' : 'plain'}
          busy={busy}
          disabled={disabled || (required && !text.trim())}
        >
          {button}
        </Button>
      </form>
      <Failure error={error} />
      {finished && done && <Callout tone="success">{done}</Callout>}
    </>
  );
}

function Committed({ commit, call, back }: { commit: CommitView; call: Call; back: () => void }) {
  const when = useWhen();
  const { summary, changes, moreChanges } = commit;
  return (
    <>
      <Callout tone="info" icon="clock" action={<Button onClick={back}>{__('Back to the sheet')}</Button>}>
        {[__('Commit {n}', { n: summary.number }), summary.note, when(summary.at), summary.by]
          .filter(Boolean)
          .join(' · ')}
      </Callout>
      <div className="cdr-actions">
        <Exports call={call} number={summary.number} />
      </div>
      <Grid table={commit.table} height={ROWS} />
      {changes.length > 0 && (
        <Section title={__('Changed since the commit before')}>
          <Some of={[...changes.entries()]} first={10}>
            {([index, { name, label, before, after, type }]) => (
              <li key={index}>
                {name} <small>{label}</small>{' '}
                {[before, after].map(text => (!text ? '–' : type === 'date' ? when(Number(text)) : text)).join(' → ')}
              </li>
            )}
          </Some>
          {moreChanges > 0 && <small>{__('{n} more', { n: moreChanges })}</small>}
        </Section>
      )}
    </>
  );
}
