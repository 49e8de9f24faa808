import { type Api, ApiError, type Question } from '../api/client';
import type { RatingRequest, TextMessage, Turn } from '../api/protocol';
import type { ServerMessage, Socket } from '../api/socket';
import { messageOf } from '../errors';
import { __ } from '../i18n';
import { Store } from '../store';

interface ChatState {
  /** Null until the first turn of a new conversation has started. */
  id: string | null;
  turns: Turn[];
  loading: boolean;
  /** What has been sent and has no turn yet. */
  sending: string | null;
  error: string | null;
}

const EMPTY: ChatState = { id: null, turns: [], loading: false, sending: null, error: null };

export const turnId = (turn: Turn): string => turn.trace.traceId;

/** The conversation on screen. */
export class ChatModel extends Store<ChatState> {
  /**
   * The turns that this connection has pushed. They win over any HTTP answer, which may have been overtaken on its
   * way, because the socket goes on to deliver every later change.
   */
  private pushed = new Map<string, Turn>();
  private questions = new Map<string, Question>();
  /** Counts changes of conversation, so that an answer for an earlier one is dropped. */
  private visit = 0;
  private connection = 0;
  private frame = 0;
  private starting: Promise<unknown> = Promise.resolve();

  constructor(
    private api: Api,
    socket: Socket,
  ) {
    super({ ...EMPTY, loading: true });
    socket.received.connect((_, message) => this.receive(message));
    socket.opened.connect(() => {
      this.connection++;
      this.pushed.clear();
      void this.load();
    });
  }

  get busy(): boolean {
    return this.state.sending !== null || this.state.turns.at(-1)?.status === 'running';
  }

  startNew(): void {
    this.visit++;
    this.update(EMPTY);
  }

  resume(id: string): Promise<void> {
    this.visit++;
    this.update({ ...EMPTY, id, loading: true });
    return this.load();
  }

  async resumeLatest(): Promise<void> {
    try {
      const [latest] = (await this.api.conversations()).conversations;
      if (this.visit === 0 && this.state.loading) {
        await (latest ? this.resume(latest.id) : this.startNew());
      }
    } catch (error) {
      this.update({ loading: false, error: messageOf(error) });
    }
  }

  async delete(id: string): Promise<void> {
    await this.api.deleteConversation(id);
    if (id === this.state.id) {
      this.startNew();
    }
  }

  /** Resolves to whether a turn has started. */
  ask(question: Question): Promise<boolean> {
    if (this.busy) {
      this.update({ error: __('The teacher is still working. Wait for the answer, or press Stop.') });
      return Promise.resolve(false);
    }
    return (this.starting = this.send(question));
  }

  /** What a turn was asked, with the cell that it was about if this page sent it. */
  questionOf(turn: Turn): Question {
    return this.questions.get(turnId(turn)) ?? { text: turn.text };
  }

  async stop(): Promise<void> {
    await this.starting;
    if (this.state.id) {
      await this.api.stop(this.state.id).catch((error: unknown) => this.update({ error: messageOf(error) }));
    }
  }

  async rate(turn: Turn, rating: RatingRequest): Promise<void> {
    await this.api.rate(turn, rating);
    this.amend(turnId(turn), current => ({ ...current, thumb: rating.thumb }));
    this.show(this.state.turns);
  }

  private async send(question: Question): Promise<boolean> {
    const { visit, connection } = this;
    this.update({ sending: question.text, loading: false, error: null });
    try {
      const turn = await this.api.ask({ ...question, conversationId: this.state.id });
      this.questions.set(turnId(turn), question);
      if (visit === this.visit) {
        const known = this.state.turns.some(other => turnId(other) === turnId(turn));
        this.show(known ? this.state.turns : [...this.state.turns, turn], { id: turn.conversationId, sending: null });
        if (connection !== this.connection) {
          void this.load();
        }
      }
      return true;
    } catch (error) {
      if (visit === this.visit) {
        this.update({ sending: null, error: messageOf(error) });
      }
      return false;
    }
  }

  private async load(): Promise<void> {
    const { visit } = this;
    if (this.state.id === null) {
      return;
    }
    try {
      const { turns } = await this.api.conversation(this.state.id);
      if (visit === this.visit) {
        this.show(turns, { loading: false, error: null });
      }
    } catch (error) {
      if (visit === this.visit) {
        const deleted = error instanceof ApiError && error.status === 404;
        this.update(deleted ? EMPTY : { loading: false, error: messageOf(error) });
      }
    }
  }

  private receive(message: ServerMessage): void {
    if (message.type === 'turn') {
      const { turn } = message;
      this.pushed.set(turnId(turn), turn);
      if (turn.conversationId === this.state.id) {
        const started = !this.state.turns.some(other => turnId(other) === turnId(turn));
        this.show(this.state.turns, started ? { sending: null, error: null } : { error: null });
      }
    } else if (message.type === 'text') {
      this.append(message);
    }
  }

  private append({ traceId, conversationId, text }: TextMessage): void {
    this.amend(traceId, turn => (turn.status === 'running' ? { ...turn, answer: turn.answer + text } : turn));
    // A model sends pieces faster than the screen can show them.
    if (conversationId === this.state.id && !this.frame) {
      this.frame = requestAnimationFrame(() => {
        this.frame = 0;
        this.show(this.state.turns);
      });
    }
  }

  private amend(id: string, change: (turn: Turn) => Turn): void {
    const turn = this.pushed.get(id) ?? this.state.turns.find(other => turnId(other) === id);
    if (turn) {
      this.pushed.set(id, change(turn));
    }
  }

  private show(turns: Turn[], change: Partial<ChatState> = {}): void {
    const id = change.id ?? this.state.id;
    const merged = new Map(turns.map(turn => [turnId(turn), turn]));
    for (const [key, turn] of this.pushed) {
      if (turn.conversationId === id) {
        merged.set(key, turn);
      }
    }
    this.update({ ...change, turns: [...merged.values()] });
  }
}
