import React, { useCallback, useEffect, useState } from 'react';

import type { GradebookState, ListedClass, SheetView } from '../api/protocol';
import { useAssistant, Words } from '../chat/Words';
import { ClassPicker, useChosenClass, useClassList } from '../class/ClassPicker';
import { __ } from '../i18n';
import { CommandIds, useServices } from '../services';
import { Button, Callout, Empty, IconButton, Loaded, Page } from '../ui/controls';
import { useFetch, useStore } from '../ui/hooks';
import { BookContext } from './calls';
import { type Draft, Editor } from './Editor';
import { Decisions, Proposal } from './Proposal';
import { SheetPage } from './SheetPage';
import { Templates } from './Templates';

export function GradebookView({ inTab = false }: { inTab?: boolean }) {
  const { commands } = useServices();
  const list = useClassList();
  const classes = list.data?.classes.filter(one => one.role === 'teacher') ?? [];
  const [current, choose] = useChosenClass(classes);

  const actions = current && (
    <ClassPicker of={classes} value={current.id} set={choose}>
      {!inTab && (
        <IconButton
          icon="arrow"
          label={__('Open as a tab')}
          onClick={() => void commands.execute(CommandIds.openGradebook)}
        />
      )}
    </ClassPicker>
  );
  return (
    <div className="cdr-class cdr-gradebook">
      <Page title={__('Gradebook')} action={actions}>
        <Loaded from={list}>
          {() =>
            current ? (
              <OneGradebook key={current.id} info={current} />
            ) : (
              <div className="cdr-class-start">
                <Empty icon="table">{__('A gradebook turns the scores of a class that you teach into grades.')}</Empty>
                <Button look="primary" onClick={() => void commands.execute(CommandIds.show, { view: 'class' })}>
                  {__('Make a class')}
                </Button>
              </div>
            )
          }
        </Loaded>
      </Page>
    </div>
  );
}

const NEW = '';

function OneGradebook({ info }: { info: ListedClass }) {
  const { api } = useServices();
  const post = useCallback(
    <Answer,>(route: string, body = {}) =>
      api.request<Answer>('POST', ['sheets', route], { classId: info.id, ...body }),
    [api, info.id],
  );
  const fetched = useFetch(
    useCallback(() => post<GradebookState>('state'), [post]),
    'classes',
  );
  const assistant = useAssistant(`sheets ${info.id}`);
  const last = useStore(assistant).turns.at(-1);
  const ended = last && last.status !== 'running' && last.trace.traceId;
  const [chosen, setChosen] = useState<string | null>(null);
  const [draft, setDraft] = useState<Draft | null>(null);
  const { reload } = fetched;
  useEffect(() => void (ended && reload()), [ended, reload]);

  /** What the assistant last said is about a proposal that this replaces. */
  async function moveOn(sheet = chosen): Promise<void> {
    fetched.replace(await post<GradebookState>('state'));
    assistant.startNew();
    setChosen(sheet);
    setDraft(null);
  }

  function body(state: GradebookState) {
    const { proposal, sheets } = state;
    const sheet = chosen === NEW ? undefined : (sheets.find(one => one.id === chosen) ?? sheets.at(0));
    const first = !sheet && !proposal;
    const editSheet = ({ id, name, policy, layout }: SheetView) => setDraft({ sheet: id, name, policy, layout });
    const words = (
      <Words
        assistant={assistant}
        about={{ module: 'sheets', view: 'gradebook', subject: { class: info.id, ...(sheet && { sheet: sheet.id }) } }}
        first={first}
        label={first ? __('How do you grade?') : __('Change something')}
        example={
          first
            ? __('Weeks 1 to 4, drop the lowest, 10% off per late day, 30% for the project')
            : __('Missing work counts as zero, add letter grades')
        }
        onForm={first ? () => setDraft({ sheet: null, name: __('Grades'), policy: null, layout: null }) : undefined}
      />
    );
    if (draft) {
      return <Editor from={draft} onProposed={() => moveOn()} onCancel={() => setDraft(null)} />;
    }
    if (proposal) {
      return (
        <>
          {words}
          <Proposal proposal={proposal} onEdit={() => setDraft(proposal)} onDecided={id => moveOn(id ?? chosen)} />
        </>
      );
    }
    return (
      <>
        {sheets.length > 0 && (
          <nav className="cdr-class-parts" aria-label={__('Sheets')}>
            {[...sheets, { id: NEW, name: __('New sheet') }].map(({ id, name }) => (
              <button
                key={id}
                type="button"
                aria-current={id === (sheet?.id ?? NEW)}
                onClick={() => {
                  assistant.startNew();
                  setChosen(id);
                }}
              >
                {name}
              </button>
            ))}
          </nav>
        )}
        {sheet ? (
          <SheetPage key={sheet.id} id={sheet.id} onEdit={editSheet}>
            {words}
          </SheetPage>
        ) : (
          <div className="cdr-class-columns">
            {words}
            <Templates onProposed={() => moveOn()} />
          </div>
        )}
        <Decisions decisions={state.decisions} />
      </>
    );
  }

  return (
    <Loaded from={fetched}>
      {state => (
        <BookContext.Provider value={{ state, post }}>
          {state.problems.map(problem => (
            <Callout key={problem} tone="error">
              {problem}
            </Callout>
          ))}
          {body(state)}
        </BookContext.Provider>
      )}
    </Loaded>
  );
}
