import { type Cell, isCodeCellModel } from '@jupyterlab/cells';
import type { NotebookPanel } from '@jupyterlab/notebook';
import { Debouncer } from '@lumino/polling';
import { Signal } from '@lumino/signaling';

import type { CardState, NotebookRequest, NotebookState } from '../api/protocol';
import { messageOf } from '../errors';
import type { Services } from '../services';
import { Store } from '../store';
import { lessonOf, snapshot } from '../workspace/snapshot';
import { CardModel } from './card';
import { cardKey, outlineOf, type Placed } from './outline';

const REFRESH_DELAY_MS = 150;
const SAVE_DELAY_MS = 400;

interface LessonState extends Pick<NotebookState, 'nextLesson' | 'notice' | 'missingPackages'> {
  outline: Placed[];
  cards: CardModel[];
  error: string | null;
  /** The result of the latest check that was made here. */
  checked: { card: CardState; count: number } | null;
  /** The example or answer whose run has just met a name that the kernel does not know. */
  lacksName: Cell | null;
}

const NO_LESSON = { cards: [], nextLesson: null, notice: null, missingPackages: [], error: null };

/** The cards of one open notebook. Any notebook can gain some; until then this asks nothing of the server. */
export class LessonModel extends Store<LessonState> {
  private refresher = new Debouncer(() => this.refresh(), REFRESH_DELAY_MS);
  private saver = new Debouncer(() => this.services.notebooks.save(this.panel), SAVE_DELAY_MS);
  private shownAt = 0;
  /** The ids of the cells run in this kernel. An execution count may be from yesterday's. */
  private ran = new Set<string>();
  private loading: Promise<void>;

  constructor(
    readonly panel: NotebookPanel,
    readonly services: Services,
  ) {
    super({ ...NO_LESSON, outline: outlineOf(panel), checked: null, lacksName: null });
    const { socket } = services;
    const { model, sessionContext } = panel.context;
    model.cells.changed.connect(() => queueMicrotask(() => this.restructure()), this);
    model.contentChanged.connect(() => queueMicrotask(() => this.state.cards.forEach(card => card.edited())), this);
    socket.opened.connect(() => this.refreshSoon(), this);
    panel.context.pathChanged.connect(() => this.refreshSoon(), this);
    model.metadataChanged.connect((_, { key }) => key === 'kernelspec' && this.refreshSoon(), this);
    socket.received.connect((_, message) => {
      if (message.type === 'changed' && message.topic === 'cards') {
        this.restructure();
      }
    }, this);
    sessionContext.kernelChanged.connect(() => {
      this.abandonRuns();
      this.refreshSoon();
    }, this);
    sessionContext.statusChanged.connect((_, status) => {
      if (['restarting', 'autorestarting', 'dead'].includes(status)) {
        this.abandonRuns();
      }
    }, this);
    this.loading = this.refresh();
  }

  get isLesson(): boolean {
    return lessonOf(this.panel.context.model) !== null || this.state.outline.some(({ card }) => card);
  }

  dispose(): void {
    this.refresher.dispose();
    this.saver.dispose();
    Signal.clearData(this);
  }

  request({ outputs = false } = {}): NotebookRequest {
    return { path: this.panel.context.path, notebook: snapshot(this.panel.context.model, { outputs }) };
  }

  cardOf(cell: Cell | null): CardModel | undefined {
    const key = this.state.outline.find(placed => placed.cell === cell)?.card;
    return this.state.cards.find(card => card.key === key);
  }

  /** The ids of the lesson's setup cells that this kernel is not known to have run. */
  get unrunSetup(): string[] {
    const setup = this.state.outline.filter(({ role, cell }) => role === 'setup' && cell.model.type === 'code');
    return setup.map(({ cell }) => cell.model.id).filter(id => !this.ran.has(id));
  }

  /** A learner who starts halfway down has not seen to the setup. */
  async runAfterSetup(cell: Cell | undefined): Promise<void> {
    const ids = [...this.unrunSetup, ...(cell ? [cell.model.id] : [])];
    await this.services.notebooks.run(this.panel, ids);
    ids.forEach(id => this.ran.add(id));
    this.update({ lacksName: cell && lacksName(cell) ? cell : null });
  }

  announce(card: CardState): void {
    this.update({ checked: { card, count: (this.state.checked?.count ?? 0) + 1 } });
  }

  runStarted(cell: Cell): void {
    this.ran.add(cell.model.id);
    this.withCard(cell, card => card.answers.includes(cell) && card.runStarted(cell));
    this.withCard(cell, card => card.example === cell && card.exampleStarted());
  }

  runEnded(cell: Cell): void {
    if (cell.model.type === 'markdown') {
      // An answer in prose has no run to schedule; drawing it is all that happens.
      this.runStarted(cell);
    }
    this.withCard(cell, card => card.runEnded(cell));
    this.withCard(cell, card => card.example === cell && void card.exampleRan());
    if (this.isLesson && cell.model.type === 'code') {
      this.update({ lacksName: lacksName(cell) ? cell : null });
      this.saveSoon();
    }
  }

  saveSoon(): void {
    soon(this.saver);
  }

  refreshSoon(): void {
    soon(this.refresher);
  }

  async prepare(): Promise<void> {
    const state = await this.services.api.prepare(this.request());
    this.show(state, performance.now());
    this.state.cards.forEach(card => card.clearError());
  }

  /** A cell can be run before the server has first described its card. */
  private withCard(cell: Cell, act: (card: CardModel) => unknown): void {
    const card = this.cardOf(cell);
    if (card) {
      act(card);
    } else {
      void this.loading.then(() => this.cardOf(cell)).then(loaded => loaded && act(loaded));
    }
  }

  private abandonRuns(): void {
    this.ran.clear();
    this.state.cards.forEach(card => card.runEnded());
  }

  private restructure(): void {
    if (!this.panel.isDisposed) {
      this.update({ outline: outlineOf(this.panel) });
      this.refreshSoon();
    }
  }

  private async refresh(): Promise<void> {
    if (!this.isLesson) {
      return this.update(NO_LESSON);
    }
    const requestedAt = performance.now();
    try {
      this.show(await this.services.api.notebook(this.request()), requestedAt);
    } catch (error) {
      this.update({ error: messageOf(error) });
    }
  }

  private show({ cards, nextLesson, notice, missingPackages }: NotebookState, requestedAt: number): void {
    if (this.panel.isDisposed || requestedAt < this.shownAt) {
      return;
    }
    this.shownAt = requestedAt;
    const models = cards.map(card => this.modelOf(card, requestedAt));
    this.update({ cards: models, nextLesson, notice, missingPackages, error: null });
  }

  private modelOf(card: CardState, requestedAt: number): CardModel {
    const known = this.state.cards.find(({ key }) => key === cardKey(card));
    if (known) {
      known.refreshed(card, requestedAt);
      return known;
    }
    const model = new CardModel(this, card);
    // The lesson's progress and the card's place both depend on the card's state.
    model.changed.connect(() => this.update({}), this);
    return model;
  }
}

function lacksName({ model }: Cell): boolean {
  return isCodeCellModel(model) && model.outputs.toJSON().some(output => output.ename === 'NameError');
}

function soon(debouncer: Debouncer): void {
  // It rejects only when the notebook closes first.
  debouncer.invoke().catch(() => undefined);
}
