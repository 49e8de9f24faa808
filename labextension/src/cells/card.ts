import type { Cell } from '@jupyterlab/cells';

import type { CardRequest, CardState, Edit, PredictionRequest } from '../api/protocol';
import { messageOf } from '../errors';
import { Store } from '../store';
import { inverse } from '../workspace/edits';
import { sourceOf, tagOf } from '../workspace/snapshot';
import type { LessonModel } from './lesson';
import { cardKey, type Placed } from './outline';

type CardAction = CardRequest['action'];
type Guess = Pick<PredictionRequest, 'aspect' | 'expected'>;
type Sources = Map<string, string>;

const judgementOf = ({ verdict, feedback }: CardState) => `${verdict} ${feedback}`;

interface CardModelState {
  card: CardState;
  checking: boolean;
  /** The verdict is not from a run seen here, so it may be about another answer than this one. */
  recalled: boolean;
  /** The answer has been edited since its verdict. */
  old: boolean;
  /** The live kernel has not finished an answer cell. */
  running: boolean;
  acting: CardAction | null;
  undo: { of: CardAction; edits: Edit[] } | null;
  /** What is typed on the prediction line; null once that is skipped. */
  guess: Guess | null;
  error: string | null;
}

/** One exercise in an open notebook. */
export class CardModel extends Store<CardModelState> {
  readonly key: string;
  private guessing = Promise.resolve();
  /** When the server last answered about this card alone. A refresh that started before then is behind. */
  private answeredAt = 0;
  private latestCheck: unknown = null;
  /** The answer cells' sources that the verdict is about, by cell id. */
  private judged: Sources;
  /** The same for every verdict shown, since a refresh can bring back an earlier one. */
  private judgements = new Map<string, Sources>();
  private lastRun: string | null = null;
  private unfinished = new Set<string>();

  constructor(
    readonly lesson: LessonModel,
    card: CardState,
  ) {
    super({
      card,
      checking: false,
      recalled: true,
      old: false,
      running: false,
      acting: null,
      undo: null,
      guess: { aspect: 'value', expected: '' },
      error: null,
    });
    this.key = cardKey(card);
    this.judged = this.sources();
    this.judgements.set(judgementOf(card), this.judged);
  }

  get cells(): Placed[] {
    return this.lesson.state.outline.filter(({ card, cell }) => card === this.key && !cell.isDisposed);
  }

  get answers(): Cell[] {
    return this.cells.filter(({ role }) => role === 'exercise').map(({ cell }) => cell);
  }

  get example(): Cell | undefined {
    return this.cells.find(({ role, cell }) => role === 'snippet' && cell.model.type === 'code')?.cell;
  }

  /** The first cell of the repair exercise that this card calls for, once it is in the notebook. */
  get repairCell(): Cell | undefined {
    const repair = this.state.card.nextStep?.repair;
    return repair ? this.lesson.panel.content.widgets.find(({ model }) => tagOf(model)?.lesson === repair) : undefined;
  }

  /** The cell that a question about this exercise is about: of copies, the one last run. */
  get subject(): Cell | undefined {
    const { answers } = this;
    return answers.find(cell => cell.model.id === this.lastRun) ?? answers[0] ?? this.checkCell;
  }

  /** Of copies, the first below the answer that was last run. */
  get checkCell(): Cell | undefined {
    const { cells } = this;
    const isCheck = ({ role, cell }: Placed) => role === 'check' && cell.model.type === 'markdown';
    const below = cells.slice(cells.findIndex(({ cell }) => cell.model.id === this.lastRun) + 1);
    return (below.find(isCheck) ?? cells.find(isCheck))?.cell;
  }

  /** The cell that the card is drawn in, unless all of its cells are gone. */
  get host(): Cell | undefined {
    return this.checkCell ?? this.cells.at(-1)?.cell;
  }

  /** An exercise with no real check is never passed, and must not keep its lesson from ending. */
  get finished(): boolean {
    return this.state.card.solved || this.state.card.verdict === 'unchecked';
  }

  /** Take the card from a fetch of the whole notebook that began at `requestedAt`. */
  refreshed(card: CardState, requestedAt: number): void {
    if (requestedAt >= this.answeredAt) {
      this.recall(card);
    }
  }

  clearError(): void {
    this.update({ error: null });
  }

  edited(): void {
    const now = this.sources();
    const old = [...this.judged].some(([id, source]) => now.get(id) !== source);
    if (old !== this.state.old) {
      this.update({ old });
    }
  }

  runStarted(cell: Cell): void {
    this.lastRun = cell.model.id;
    this.unfinished.add(cell.model.id);
    this.update({ running: true });
    void this.check(cell);
  }

  /** Without a cell, the kernel has gone and taken every run with it. */
  runEnded(cell?: Cell): void {
    if (cell) {
      this.unfinished.delete(cell.model.id);
    } else {
      this.unfinished.clear();
    }
    this.update({ running: this.unfinished.size > 0 });
  }

  async check(cell: Cell): Promise<void> {
    const sources = this.sources();
    const check = this.lesson.services.socket.check(this.lesson.request(), cell.model.id);
    this.latestCheck = check;
    this.update({ checking: true, error: null, undo: null });
    const { card, error } = await check.catch((reason: unknown) => ({ card: null, error: messageOf(reason) }));
    if (check !== this.latestCheck || this.lesson.panel.isDisposed) {
      return;
    }
    if (card) {
      this.judged = sources;
      this.judgements.set(judgementOf(card), sources);
      this.answeredAt = performance.now();
      this.update({ card, recalled: false });
      this.lesson.announce(card);
    }
    this.update({ checking: false, error });
    this.edited();
    this.lesson.saveSoon();
  }

  async act(action: CardAction): Promise<void> {
    if (this.state.acting) {
      return;
    }
    const { services, panel } = this.lesson;
    const { lesson, section } = this.state.card;
    this.update({ acting: action, error: null });
    try {
      const { card, edits } = await services.api.card({ ...this.lesson.request(), action, lesson, section });
      this.answeredAt = performance.now();
      if (action === 'reset') {
        this.latestCheck = null;
        this.update({ checking: false });
      }
      this.recall(card);
      if (edits.length) {
        await services.notebooks.apply(panel, edits);
        this.update({ undo: { of: action, edits: inverse(edits) } });
      }
    } catch (error) {
      this.update({ error: messageOf(error) });
    }
    this.update({ acting: null });
  }

  async repair(): Promise<void> {
    if (!this.repairCell) {
      await this.act('repair');
    }
    const notebook = this.lesson.panel.content;
    const index = notebook.widgets.findIndex(cell => cell === this.repairCell);
    if (index >= 0) {
      notebook.activeCellIndex = index;
      await notebook.scrollToItem(index, 'start');
    }
  }

  setGuess(guess: Guess | null): void {
    this.update({ guess });
  }

  async runExample(): Promise<void> {
    await this.sendGuess();
    await this.lesson.runAfterSetup(this.example);
    await this.exampleRan();
  }

  /** A guess that is typed counts however the example is then run. */
  exampleStarted(): void {
    this.guessing = this.sendGuess().catch((error: unknown) => this.update({ error: messageOf(error) }));
  }

  async exampleRan(): Promise<void> {
    await this.guessing;
    const { prediction } = this.state.card;
    if (prediction?.open || prediction?.waiting) {
      await this.post('example-ran').catch((error: unknown) => this.update({ error: messageOf(error) }));
    }
  }

  private async sendGuess(): Promise<void> {
    const { guess, card } = this.state;
    if (card.prediction?.open && guess?.expected.trim()) {
      await this.post('predict', guess);
    }
  }

  private async post(route: string, guess?: Guess): Promise<void> {
    const { lesson, section } = this.state.card;
    const body = { ...this.lesson.request({ outputs: true }), lesson, section, ...guess };
    const card = await this.lesson.services.api.request<CardState>('POST', ['notebook', route], body);
    this.answeredAt = performance.now();
    this.update({ card: { ...this.state.card, prediction: card.prediction, nextStep: card.nextStep } });
  }

  async undo(): Promise<void> {
    try {
      await this.lesson.services.notebooks.apply(this.lesson.panel, this.state.undo?.edits ?? []);
      this.update({ undo: null, error: null });
    } catch (error) {
      this.update({ error: messageOf(error) });
    }
  }

  /** Show a card whose verdict is from the server's record, and not the answer to a check just made. */
  private recall(card: CardState): void {
    const recalled = this.state.recalled || judgementOf(card) !== judgementOf(this.state.card);
    this.judged = this.judgements.get(judgementOf(card)) ?? this.sources();
    this.judgements.set(judgementOf(card), this.judged);
    this.update({ card, recalled });
    this.edited();
  }

  private sources(): Sources {
    return new Map(this.answers.map(({ model }) => [model.id, sourceOf(model)]));
  }
}
