import { URLExt } from '@jupyterlab/coreutils';
import { ServerConnection } from '@jupyterlab/services';

import { __ } from '../i18n';
import type * as P from './protocol';

export type Question = Pick<P.Ask, 'text'> & Partial<P.Ask>;

/** A request that the server answered with a failure, or (status 0) did not answer. */
export class ApiError extends Error {
  constructor(
    message: string,
    readonly status = 0,
  ) {
    super(message);
  }
}

/** The routes that several views use; a view makes its own calls with `request`. */
export class Api {
  language: P.Start['language'] = 'en';

  constructor(readonly server: ServerConnection.ISettings) {}

  start = (locale: string) => this.request<P.Start>('GET', ['start'], undefined, { locale });

  conversations = () => this.request<P.Conversations>('GET', ['conversations']);
  conversation = (id: string) => this.request<P.Conversation>('GET', ['conversations', id]);
  deleteConversation = (id: string) => this.request<void>('DELETE', ['conversations', id]);
  ask = (question: Question) => this.request<P.Turn>('POST', ['turns'], { language: this.language, ...question });
  stop = (id: string) => this.request<void>('POST', ['conversations', id, 'stop']);
  decide = (id: string, decision: P.Decision) => this.request<void>('POST', ['confirms', id], decision);
  trace = (turn: P.Turn) => this.request<P.Trace>('GET', [...turnRoute(turn), 'trace']);
  rate = (turn: P.Turn, rating: P.RatingRequest) => this.request<void>('POST', [...turnRoute(turn), 'rating'], rating);
  undo = (turn: P.Turn, change: string) => this.request<void>('POST', [...turnRoute(turn), 'changes', change, 'undo']);

  plan = () => this.request<P.CurrentPlan>('GET', ['plan']);
  openLesson = (request: P.OpenLesson) => this.request<P.Opened>('POST', ['lessons', 'open'], request);
  notebook = (request: P.NotebookRequest) => this.request<P.NotebookState>('POST', ['notebook'], request);
  card = (request: P.CardRequest) => this.request<P.CardReply>('POST', ['notebook', 'cards'], request);
  prepare = (request: P.NotebookRequest) => this.request<P.NotebookState>('POST', ['notebook', 'prepare'], request);

  settings = () => this.request<P.SettingsView>('GET', ['settings']);
  changeSettings = (change: Partial<P.SettingsChange>) => this.request<P.SettingsView>('PUT', ['settings'], change);
  usage = () => this.request<P.UsageReport>('GET', ['usage']);

  get socketUrl(): string {
    const { wsUrl, appendToken, token } = this.server;
    return this.url(wsUrl, ['socket'], appendToken && token ? { token } : {});
  }

  private url(base: string, route: string[], query: Record<string, string>): string {
    const path = URLExt.join(base, 'codaro', ...route.map(encodeURIComponent));
    return path + URLExt.objectToQueryString({ language: this.language, ...query });
  }

  async request<Answer>(method: string, route: string[], body?: object, query = {}): Promise<Answer> {
    const url = this.url(this.server.baseUrl, route, query);
    const init = { method, body: body && JSON.stringify(body) };
    const response = await ServerConnection.makeRequest(url, init, this.server).catch(() => {
      throw new ApiError(__('The Jupyter server cannot be reached. Check that it is running, then try again.'));
    });
    if (!response.ok) {
      const failure = (await response.json().catch(() => null)) as { message?: string } | null;
      const { status } = response;
      throw new ApiError(failure?.message || __('The server answered with error {status}.', { status }), status);
    }
    const text = await response.text();
    return (text ? JSON.parse(text) : undefined) as Answer;
  }
}

function turnRoute(turn: P.Turn): string[] {
  return ['conversations', turn.conversationId, 'turns', turn.trace.traceId];
}
