import { PromiseDelegate, UUID } from '@lumino/coreutils';
import { Signal } from '@lumino/signaling';

import { __ } from '../i18n';
import { Store } from '../store';
import type { Api } from './client';
import type { CheckMessage, NotebookRequest, Protocol, VerdictMessage } from './protocol';

export type ServerMessage = Protocol['serverMessage'];

const FIRST_RETRY_MS = 250;
const LONGEST_RETRY_MS = 5000;

/** The websocket to the server, which reconnects for as long as the page is open. */
export class Socket extends Store<{ status: 'connecting' | 'open' | 'lost' }> {
  /** Pushes may have been missed before this, so whoever depends on them fetches again. */
  readonly opened = new Signal<this, void>(this);
  readonly received = new Signal<this, ServerMessage>(this);

  private socket: WebSocket | null = null;
  private retryMs = FIRST_RETRY_MS;
  private retryTimer = 0;
  private checks = new Map<string, { message: CheckMessage; verdict: PromiseDelegate<VerdictMessage> }>();

  constructor(private api: Api) {
    super({ status: 'connecting' });
  }

  connect(): void {
    if (this.socket) {
      return;
    }
    window.clearTimeout(this.retryTimer);
    this.socket = new this.api.server.WebSocket(this.api.socketUrl);
    this.socket.onopen = () => this.onOpen();
    this.socket.onclose = () => this.onClose();
    this.socket.onmessage = (event: MessageEvent<string>) => this.onMessage(JSON.parse(event.data) as ServerMessage);
  }

  /** A message sent while the socket is down is dropped. */
  send(message: Protocol['clientMessage']): void {
    if (this.state.status === 'open') {
      this.socket?.send(JSON.stringify(message));
    }
  }

  /** Waits for one attempt to connect, if it has to. */
  check(request: NotebookRequest, cellId: string): Promise<VerdictMessage> {
    const message: CheckMessage = { type: 'check', id: UUID.uuid4(), cellId, ...request };
    const verdict = new PromiseDelegate<VerdictMessage>();
    this.checks.set(message.id, { message, verdict });
    this.send(message);
    this.connect();
    return verdict.promise;
  }

  private onOpen(): void {
    const waiting = [...this.checks.values()];
    this.retryMs = FIRST_RETRY_MS;
    this.update({ status: 'open' });
    this.opened.emit();
    waiting.forEach(({ message }) => this.send(message));
  }

  private onClose(): void {
    this.socket = null;
    this.update({ status: 'lost' });
    for (const { verdict } of this.checks.values()) {
      verdict.reject(new Error(__('The connection was lost before the check finished. Run the cell again.')));
    }
    this.checks.clear();
    this.retryTimer = window.setTimeout(() => this.connect(), this.retryMs);
    this.retryMs = Math.min(this.retryMs * 2, LONGEST_RETRY_MS);
  }

  private onMessage(message: ServerMessage): void {
    if (message.type === 'verdict') {
      this.checks.get(message.id)?.verdict.resolve(message);
      this.checks.delete(message.id);
    } else {
      this.received.emit(message);
    }
  }
}
