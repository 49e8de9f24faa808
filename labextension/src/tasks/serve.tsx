import { Dialog, Notification, showDialog } from '@jupyterlab/apputils';
import type { Cell } from '@jupyterlab/cells';
import type { INotebookTracker, NotebookPanel } from '@jupyterlab/notebook';
import React, { useEffect, useState } from 'react';
import { createRoot } from 'react-dom/client';

import type { CellRecipe, TaskNotices } from '../api/protocol';
import { InCell } from '../cells/InCell';
import { __ } from '../i18n';
import { type Services, ServicesContext, useServices } from '../services';
import { Button, Callout, Failure } from '../ui/controls';
import { useAction } from '../ui/hooks';
import { showRecipe, TOPIC } from './calls';

/** What tasks need while their view is closed: notifications, and the strip under each automation cell. */
export function serveTasks(tracker: INotebookTracker, services: Services): void {
  // A task may have failed while no tab was open. If asking fails, the notices wait for the next time.
  const ask = () => void notify(services).catch(() => undefined);
  services.socket.opened.connect(ask);
  services.socket.received.connect((_, message) => message.type === 'changed' && message.topic === TOPIC && ask());
  tracker.forEach(panel => void addStrips(panel, services));
  tracker.widgetAdded.connect((_, panel) => void addStrips(panel, services));
}

async function notify(services: Services): Promise<void> {
  const { notices } = await services.api.request<TaskNotices>('POST', ['task-notices']);
  for (const { recipe, failed, text } of notices) {
    const actions = [{ label: __('Show'), callback: () => showRecipe(services, recipe) }];
    Notification.emit(text, failed ? 'error' : 'info', { autoClose: false, actions });
  }
}

async function addStrips(panel: NotebookPanel, services: Services): Promise<void> {
  await panel.context.ready;
  if (panel.isDisposed) {
    return;
  }
  const root = createRoot(document.createElement('div'));
  const draw = () =>
    root.render(
      <ServicesContext.Provider value={services}>
        {panel.content.widgets.filter(isAutomation).map(cell => (
          <InCell key={cell.model.id} cell={cell}>
            <Strip cell={cell} />
          </InCell>
        ))}
      </ServicesContext.Provider>,
    );
  draw();
  panel.model?.cells.changed.connect(draw, panel);
  panel.disposed.connect(() => root.unmount());
}

function isAutomation(cell: Cell): boolean {
  return (cell.model.getMetadata('codaro') as { role?: string } | undefined)?.role === 'automation';
}

function isGuarded(cell: Cell): boolean {
  return cell.model.sharedModel.getSource().trimStart().startsWith('%%script jupyter codaro task cell ');
}

function Strip({ cell }: { cell: Cell }) {
  const services = useServices();
  const { run, busy, error } = useAction();
  const [guarded, setGuarded] = useState(() => isGuarded(cell));
  useEffect(() => {
    const { contentChanged } = cell.model;
    const look = () => setGuarded(isGuarded(cell));
    contentChanged.connect(look);
    return () => void contentChanged.disconnect(look);
  }, [cell]);

  async function review(): Promise<void> {
    const source = cell.model.sharedModel.getSource();
    const send = (save: boolean) => services.api.request<CellRecipe>('POST', ['recipe-cell'], { source, save });
    const { id, path, differs } = await send(false);
    if (differs) {
      const { button } = await showDialog({
        title: __('Save this cell to its recipe?'),
        body: __('This cell differs from {path}, which is what runs. Saving replaces the code there.', { path }),
        buttons: [Dialog.cancelButton({ label: __('Cancel') }), Dialog.okButton({ label: __('Save') })],
      });
      if (!button.accept) {
        return;
      }
      await send(true);
    }
    showRecipe(services, id);
  }

  const action = (
    <Button icon="bolt" busy={busy} onClick={() => run(review)}>
      {__('Run for real…')}
    </Button>
  );
  return (
    <div className="cdr-recipe-strip">
      {guarded ? (
        <Callout tone="neutral" icon="shield" action={action}>
          {__('Running this cell is always a dry run.')}
        </Callout>
      ) : (
        <Callout tone="warning">
          {__('Without its first line, this cell changes your real files when you run it.')}
        </Callout>
      )}
      <Failure error={error} />
    </div>
  );
}
