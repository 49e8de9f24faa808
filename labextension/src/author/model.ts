import type { NotebookPanel } from '@jupyterlab/notebook';
import { Debouncer } from '@lumino/polling';

import type * as P from '../api/protocol';
import { messageOf } from '../errors';
import type { Services } from '../services';
import { Store } from '../store';
import { applyRevision, documentOf, undoing } from './document';

const READ_DELAY_MS = 400;

export type FormChange = P.ReviseRequest['change'];
export type Commission = Pick<P.ProposeRequest, 'wanted' | 'section' | 'topic'>;

interface AuthorState {
  reading: P.ManuscriptState | null;
  error: string | null;
  cellId: string | null;
  verification: P.Verification | null;
  proposal: P.AuthorProposal | null;
  /** The last proposal that was approved, which can be undone. */
  approved: P.Revision | null;
}

/** What is known of one open notebook. It outlives the view, so findings are still there after a look at the chat. */
export class AuthorModel extends Store<AuthorState> {
  private static models = new WeakMap<NotebookPanel, AuthorModel>();
  private queue: Promise<unknown> = Promise.resolve();

  static of(panel: NotebookPanel, services: Services): AuthorModel {
    const model = this.models.get(panel) ?? new AuthorModel(panel, services);
    this.models.set(panel, model);
    return model;
  }

  private constructor(
    readonly panel: NotebookPanel,
    private services: Services,
  ) {
    super({ reading: null, error: null, cellId: null, verification: null, proposal: null, approved: null });
  }

  /** Keeps up with the notebook until the returned function is called. */
  follow(): () => void {
    const { content, context } = this.panel;
    const reader = new Debouncer(() => this.read(), READ_DELAY_MS);
    // It rejects only when the view has gone first.
    const readSoon = () => void reader.invoke().catch(() => undefined);
    const select = () => this.update({ cellId: content.activeCell?.model.id ?? null });
    context.model.contentChanged.connect(readSoon);
    context.pathChanged.connect(readSoon);
    content.activeCellChanged.connect(select);
    void context.ready.then(select).then(() => this.read());
    return () => {
      context.model.contentChanged.disconnect(readSoon);
      context.pathChanged.disconnect(readSoon);
      content.activeCellChanged.disconnect(select);
      reader.dispose();
    };
  }

  read(): Promise<void> {
    return this.inTurn(() => this.readNow());
  }

  change(change: FormChange): Promise<void> {
    return this.inTurn(async () => this.apply(await this.post<P.Revision>('revise', { change })));
  }

  async verify(): Promise<void> {
    await this.read();
    this.update({ verification: await this.post<P.Verification>('verify') });
  }

  /** Has the server make a notebook from this one, and opens it. */
  async derive(route: 'preview' | 'import'): Promise<void> {
    await this.queue;
    await this.services.notebooks.open((await this.post<P.Opened>(route)).path);
  }

  async publish(order: P.PublishOrder): Promise<P.PublishOutcome> {
    await this.read();
    const outcome = await this.post<P.PublishOutcome>('publish', { order });
    const { verification, published } = outcome;
    if (!verification.sound) {
      this.update({ verification });
    } else if (this.state.verification?.digest !== verification.digest || !this.state.verification.sound) {
      this.clearFindings();
    }
    if (published && !this.panel.context.model.readOnly) {
      await this.inTurn(() => this.apply(published.revision));
    }
    return outcome;
  }

  async propose(commission: Commission): Promise<void> {
    await this.read();
    this.update({ proposal: null, approved: null });
    this.update({ proposal: await this.post<P.AuthorProposal>('propose', commission) });
  }

  /** A proposal for a lesson that has since changed stays where it is, and the view says why. */
  approve(proposal: P.AuthorProposal): Promise<void> {
    return this.inTurn(async () => {
      await this.readNow();
      if (proposal.digest === this.state.reading?.form?.digest) {
        await this.apply(proposal.revision);
        this.update({ proposal: null, approved: proposal.revision });
        this.reveal(proposal.revision.edits.at(0)?.new?.id ?? null);
      }
    });
  }

  async undo(revision: P.Revision): Promise<void> {
    await this.inTurn(() => this.apply(undoing(revision)));
    this.dismiss();
  }

  clearFindings(): void {
    this.update({ verification: null });
  }

  dismiss(): void {
    this.update({ proposal: null, approved: null });
  }

  reveal(cellId: string | null): void {
    const { content } = this.panel;
    const index = content.widgets.findIndex(cell => cell.model.id === cellId);
    if (index >= 0) {
      content.deselectAll();
      content.activeCellIndex = index;
      void content.scrollToItem(index, 'center');
    }
  }

  /** Leaving a field saves it, and the click that left it must see that change. */
  private inTurn(work: () => Promise<void>): Promise<void> {
    const done = this.queue.then(work);
    this.queue = done.catch(() => undefined);
    return done;
  }

  private async apply(revision: P.Revision): Promise<void> {
    applyRevision(this.panel.context.model, revision);
    void this.services.notebooks.save(this.panel);
    await this.readNow();
  }

  private async readNow(): Promise<void> {
    try {
      this.update({ reading: await this.post<P.ManuscriptState>('read'), error: null });
    } catch (error) {
      this.update({ error: messageOf(error) });
    }
  }

  private post<Answer>(route: string, more: object = {}): Promise<Answer> {
    const { path, model } = this.panel.context;
    return this.services.api.request<Answer>('POST', ['author', route], { path, document: documentOf(model), ...more });
  }
}
