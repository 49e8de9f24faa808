import type { Cell } from '@jupyterlab/cells';
import type { IDocumentManager } from '@jupyterlab/docmanager';
import { type INotebookCellExecutor, type INotebookTracker, KernelError, NotebookPanel } from '@jupyterlab/notebook';
import type { KernelSpec } from '@jupyterlab/services';
import { Signal } from '@lumino/signaling';
import { DockPanel } from '@lumino/widgets';

import type { Edit, OpenNotebook } from '../api/protocol';
import { __ } from '../i18n';
import { applyEdits } from './edits';

const SAVE_WAIT_MS = 2000;

/** This tab's open notebooks, and what can be done to them. */
export class Notebooks {
  /** A notebook has opened, closed, been renamed, changed kernel or come to the front. */
  readonly changed = new Signal<this, void>(this);
  /** A request that was on its way during a rename has an earlier one. */
  private paths = new WeakMap<NotebookPanel, string[]>();
  private saves = new WeakMap<NotebookPanel['context'], Promise<void>>();

  constructor(
    private tracker: INotebookTracker,
    private documents: IDocumentManager,
    private executor: INotebookCellExecutor,
    private kernelspecs: KernelSpec.IManager,
  ) {
    const emit = () => this.changed.emit();
    const watch = (panel: NotebookPanel) => {
      const paths = [panel.context.path];
      this.paths.set(panel, paths);
      panel.context.pathChanged.connect((_, path) => {
        paths.push(path);
        emit();
      });
      panel.sessionContext.kernelChanged.connect(emit);
      panel.disposed.connect(emit);
      emit();
    };
    tracker.forEach(watch);
    tracker.widgetAdded.connect((_, panel) => watch(panel));
    tracker.currentChanged.connect(emit);
  }

  /** The notebook that the learner can see, if there is one. */
  get front(): NotebookPanel | undefined {
    const current = this.tracker.currentWidget;
    return current?.isVisible ? current : this.tracker.find(panel => panel.isVisible);
  }

  /** One entry for each file, the one in front first. */
  list(): OpenNotebook[] {
    const panels = [this.front ?? [], this.tracker.filter(() => true)].flat().filter(panel => !panel.isDisposed);
    const kernels = new Map(panels.map(({ context }) => [context.path, context.sessionContext.session?.kernel?.id]));
    return Array.from(kernels, ([path, kernelId]) => ({ path, kernelId: kernelId ?? null }));
  }

  async get(path: string): Promise<NotebookPanel> {
    const panel =
      this.tracker.find(({ context }) => context.path === path) ??
      this.tracker.find(other => this.paths.get(other)?.includes(path) ?? false);
    if (!panel) {
      throw new Error(__('{path} is no longer open.', { path }));
    }
    return whileOpen(
      panel,
      panel.context.ready.then(() => panel),
    );
  }

  async open(path: string, cellId: string | null = null): Promise<void> {
    // In a notebook that took the focus, the rest of a half-typed message would act as shortcuts, which cut cells.
    const typing = document.activeElement instanceof HTMLTextAreaElement && document.activeElement.value !== '';
    // Notebook 7 closes a notebook here and opens it on a new page, unless it is given this `ref`.
    const ref = this.documents.findWidget(path, 'Notebook') ? '_noref' : undefined;
    const panel = this.documents.openOrReveal(path, 'Notebook', undefined, { activate: !typing, ref });
    if (!(panel instanceof NotebookPanel)) {
      throw new Error(__('{path} could not be opened as a notebook.', { path }));
    }
    if (!panel.parent) {
      return;
    }
    if (panel.parent instanceof DockPanel) {
      panel.parent.selectWidget(panel);
    }
    await whileOpen(panel, panel.context.ready);
    this.changed.emit();
    const index = panel.content.widgets.findIndex(cell => cell.model.id === cellId);
    if (index >= 0) {
      void panel.revealed.then(() => panel.content.scrollToItem(index, 'center'));
    }
  }

  async apply(panel: NotebookPanel, edits: Edit[]): Promise<void> {
    applyEdits(panel.context.model, edits);
    // The edits stand even if the save waits on a dialog, as when another tab has changed the file.
    await Promise.race([this.save(panel), new Promise(resolve => setTimeout(resolve, SAVE_WAIT_MS))]);
  }

  /** Stops at the first error. It goes round `NotebookActions`, which would take the learner out of edit mode. */
  async run(panel: NotebookPanel, cellIds: string[]): Promise<void> {
    const { content, sessionContext, context } = panel;
    await whileOpen(panel, sessionContext.ready);
    for (const id of cellIds) {
      const run = this.executor.runCell({
        cell: cellOf(panel, id),
        notebook: context.model,
        notebookConfig: content.notebookConfig,
        sessionContext,
        onCellExecuted: () => undefined,
        onCellExecutionScheduled: () => undefined,
      });
      const failure: unknown = await whileOpen(panel, run).then(
        ran =>
          ran && !sessionContext.hasNoKernel ? null : new Error(__('The kernel did not finish running the cell.')),
        (error: unknown) => error,
      );
      if (failure instanceof KernelError) {
        break;
      } else if (failure) {
        throw failure as Error;
      }
    }
    void this.save(panel);
  }

  async useKernel(panel: NotebookPanel, name: string): Promise<void> {
    const { sessionContext } = panel;
    // The server may have made this kernel a moment ago.
    await whileOpen(panel, Promise.all([this.kernelspecs.refreshSpecs(), sessionContext.ready]));
    const kernel = await sessionContext.changeKernel({ name });
    if (!kernel) {
      throw new Error(__('The kernel {name} could not be started.', { name }));
    }
    await whileOpen(panel, Promise.all([kernel.info, kernel.spec]));
    await this.save(panel);
  }

  /** One save at a time, or the second would take the first for a change on disk. JupyterLab reports a failure. */
  save({ context }: NotebookPanel): Promise<void> {
    if (context.model.collaborative) {
      // The server saves these by itself, and a save of ours could take that for someone else's change.
      return Promise.resolve();
    }
    const save = (this.saves.get(context) ?? Promise.resolve())
      .then(() => (!context.isDisposed && context.contentsModel?.writable ? context.save() : undefined))
      .catch(console.warn);
    this.saves.set(context, save);
    return save;
  }
}

function cellOf(panel: NotebookPanel, id: string): Cell {
  const cell = panel.content.widgets.find(({ model }) => model.id === id);
  if (!cell) {
    throw new Error(__('The notebook has no cell {id}. Read the cells again.', { id }));
  }
  return cell;
}

/** JupyterLab's promises never settle for a notebook that closes, or that fails to load. */
function whileOpen<Result>(panel: NotebookPanel, work: Promise<Result>): Promise<Result> {
  const { path } = panel.context;
  return new Promise((resolve, reject) => {
    const closed = () => reject(new Error(__('{path} is no longer open.', { path })));
    panel.disposed.connect(closed);
    void work.then(resolve, reject).finally(() => panel.disposed.disconnect(closed));
  });
}
