import React, { useRef, useState } from 'react';

import type { ClassAccesses, ClassImported, ClassInfo, FilesImported } from '../api/protocol';
import { __ } from '../i18n';
import { useServices } from '../services';
import { Button, Callout, Failure, Loaded } from '../ui/controls';
import { useAction, useWhen } from '../ui/hooks';
import { LessonChoice, MomentField, secondsOf } from './Assignments';
import { download, post, uploaded, useClassView } from './calls';
import { Irreversible, Section, Some } from './parts';

const MAX_UPLOAD_MB = 200;

export function Files({ info }: { info: ClassInfo }) {
  const { api } = useServices();
  const { run, error } = useAction();
  const tables: [label: string, query: object][] = [
    [__('Mastery, self-reported'), { table: 'mastery', evidence: 'reported' }],
    [__('Mastery, re-graded'), { table: 'mastery', evidence: 'regraded' }],
    [__('Scores'), { table: 'scores' }],
    [__('Pass rates'), { table: 'exercises' }],
  ];
  return (
    <div className="cdr-class-columns">
      <div>
        {info.origin === 'simulated' ? (
          <Section title={__('Import')}>
            <p className="cdr-muted">{__('The demo class takes no real work. Make a class of your own.')}</p>
          </Section>
        ) : (
          <Import classId={info.id} />
        )}
      </div>
      <div>
        <Section title={__('Export CSV')}>
          <div className="cdr-actions">
            {tables.map(([label, query]) => (
              <Button
                key={label}
                icon="download"
                onClick={() => run(() => download(api, 'csv', { classId: info.id, ...query }))}
              >
                {label}
              </Button>
            ))}
          </div>
          <Failure error={error} />
        </Section>
        <AssistantLog info={info} />
        {info.origin !== 'hub' && (
          <div>
            <Irreversible
              label={__('Delete this class')}
              warning={__('This deletes {name} and all of its work, and cannot be undone.', { name: info.name })}
              act={() => post(api, 'delete', { classId: info.id })}
            />
          </div>
        )}
      </div>
    </div>
  );
}

function AssistantLog({ info }: { info: ClassInfo }) {
  const when = useWhen();
  return (
    <Section title={__('What the assistant read')}>
      <Loaded from={useClassView<ClassAccesses>(info, 'log')}>
        {({ accesses }) => (
          <Some of={[...accesses.entries()]} first={3} none={__('Nothing yet.')}>
            {([key, one]) => (
              <li key={key}>
                {one.tool}
                <small>
                  {[one.caller, when(one.at), !one.allowed && __('Not answered')].filter(Boolean).join(' · ')}
                </small>
              </li>
            )}
          </Some>
        )}
      </Loaded>
    </Section>
  );
}

function Import({ classId }: { classId: string }) {
  const { api } = useServices();
  const [filePicker, folderPicker] = [useRef<HTMLInputElement>(null), useRef<HTMLInputElement>(null)];
  const [lesson, setLesson] = useState('');
  const [submitted, setSubmitted] = useState('');
  const [last, setLast] = useState<{ files: File[]; done: FilesImported } | null>(null);
  const { run, busy, error } = useAction();

  async function send(files: File[], allowUnconfined: boolean): Promise<void> {
    setLast(null);
    if (files.reduce((sum, file) => sum + file.size, 0) > MAX_UPLOAD_MB * 1e6) {
      throw new Error(__('That is more than {mb} MB. Import it in parts.', { mb: MAX_UPLOAD_MB }));
    }
    const options = { classId, lesson, submittedAt: secondsOf(submitted), allowUnconfined };
    setLast({ files, done: await post(api, 'import', { ...options, files: await Promise.all(files.map(uploaded)) }) });
  }

  function take(files: File[], allowUnconfined = false): void {
    if (files.length && !busy) {
      run(() => send(files, allowUnconfined));
    }
  }

  function picked({ target }: React.ChangeEvent<HTMLInputElement>): void {
    take([...(target.files ?? [])]);
    target.value = '';
  }

  return (
    <Section title={__('Import')}>
      <div
        className="cdr-class-drop"
        onDragOver={event => event.preventDefault()}
        onDrop={event => {
          event.preventDefault();
          const { files, items } = event.dataTransfer;
          if ([...items].some(item => item.webkitGetAsEntry()?.isDirectory)) {
            run(() => Promise.reject(new Error(__('A folder cannot be dropped here. Use “Choose a folder”.'))));
          } else {
            take([...files]);
          }
        }}
      >
        <p>
          {busy
            ? __('Importing. Notebooks are being graded…')
            : __('Drop a roster, progress exports or notebooks here.')}
        </p>
        <small>{__('Canvas and Moodle files work as they are, zips too. Importing twice changes nothing.')}</small>
        <div className="cdr-actions">
          <Button look="primary" busy={busy} onClick={() => filePicker.current!.click()}>
            {__('Choose files')}
          </Button>
          <Button disabled={busy} onClick={() => folderPicker.current!.click()}>
            {__('Choose a folder')}
          </Button>
        </div>
        <input
          ref={filePicker}
          type="file"
          hidden
          multiple
          accept=".csv,.tsv,.txt,.json,.ipynb,.zip"
          onChange={picked}
        />
        <input ref={folderPicker} type="file" hidden {...{ webkitdirectory: '' }} onChange={picked} />
      </div>
      <Failure error={error} />
      <div className="cdr-section" role="status">
        {last && <Imported done={last.done} insist={() => take(last.files, true)} />}
      </div>
      <details>
        <summary>{__('Options for notebooks')}</summary>
        <div className="cdr-section">
          <LessonChoice
            label={__('Lesson')}
            none={__('As each notebook says')}
            value={lesson}
            choose={one => setLesson(one?.id ?? '')}
          />
          <MomentField label={__('Handed in at')} value={submitted} set={setSubmitted} />
          <small>{__('With no time, nothing counts as late.')}</small>
        </div>
      </details>
    </Section>
  );
}

function Imported({ done, insist }: { done: FilesImported; insist: () => void }) {
  const parts: [string, ClassImported][] = [
    [__('Roster'), done.learners],
    [__('Progress events'), done.events],
    [__('Submissions'), done.submissions],
  ];
  const taken = parts.filter(([, part]) => part.added + part.updated + part.unchanged);
  const notes = [...new Set(parts.flatMap(([, part]) => part.notes))];
  return (
    <>
      {taken.length > 0 && (
        <Callout tone="success">
          {taken.map(([label, { added, updated, unchanged }]) => (
            <p key={label}>
              <strong>{label}</strong>
              <small>
                {__('{added} new · {updated} changed · {unchanged} already there', { added, updated, unchanged })}
              </small>
            </p>
          ))}
        </Callout>
      )}
      {done.unconfined && (
        <Callout tone="warning" action={<Button onClick={insist}>{__('Grade them anyway')}</Button>}>
          {__(
            'The notebooks were not run, because this system cannot confine them. One could read or change your files.',
          )}
        </Callout>
      )}
      {done.problems.length > 0 && (
        <Callout tone="error">
          <strong>{__('Left out')}</strong>
          <Some of={done.problems} first={3}>
            {text => <li key={text}>{text}</li>}
          </Some>
        </Callout>
      )}
      {notes.length > 0 && (
        <Callout tone="info">
          <Some of={notes} first={3}>
            {text => <li key={text}>{text}</li>}
          </Some>
        </Callout>
      )}
    </>
  );
}
