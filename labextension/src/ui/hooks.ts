import type { ISignal } from '@lumino/signaling';
import { useCallback, useEffect, useState, useSyncExternalStore } from 'react';

import { messageOf } from '../errors';
import { useServices } from '../services';
import type { Store } from '../store';

export function listen<Args>(signal: ISignal<unknown, Args>, listener: (args: Args) => void): () => void {
  const slot = (_: unknown, args: Args) => listener(args);
  signal.connect(slot);
  return () => void signal.disconnect(slot);
}

export function useStore<State extends object>(store: Store<State>): State {
  const subscribe = useCallback((notify: () => void) => listen(store.changed, notify), [store]);
  return useSyncExternalStore(subscribe, () => store.state);
}

export interface Fetched<Data> {
  data: Data | undefined;
  error: string | null;
  reload: () => void;
  /** For when another request has answered with the new data. */
  replace: (data: Data) => void;
}

/** Loads now, when `load` changes, after a reconnection, and when the server says that a topic has changed. */
export function useFetch<Data>(load: () => Promise<Data>, topic?: string, other?: string): Fetched<Data> {
  const { socket } = useServices();
  const [result, setResult] = useState<Pick<Fetched<Data>, 'data' | 'error'>>({ data: undefined, error: null });
  const [round, setRound] = useState(0);
  const reload = useCallback(() => setRound(count => count + 1), []);

  useEffect(() => {
    let wanted = true;
    load().then(
      data => wanted && setResult({ data, error: null }),
      (error: unknown) => wanted && setResult(({ data }) => ({ data, error: messageOf(error) })),
    );
    return () => void (wanted = false);
  }, [load, round]);
  useEffect(() => listen(socket.opened, reload), [socket, reload]);
  useEffect(
    () =>
      listen(
        socket.received,
        message => message.type === 'changed' && [topic, other].includes(message.topic) && reload(),
      ),
    [socket, topic, other, reload],
  );
  return { ...result, reload, replace: data => setResult({ data, error: null }) };
}

export interface Action {
  run: (work: () => Promise<unknown>) => void;
  busy: boolean;
  error: string | null;
}

/** For a control that starts some work: whether it is under way, and why it failed. */
export function useAction(): Action {
  const [state, setState] = useState<Omit<Action, 'run'>>({ busy: false, error: null });
  const run = useCallback((work: () => Promise<unknown>) => {
    setState({ busy: true, error: null });
    work().then(
      () => setState({ busy: false, error: null }),
      (error: unknown) => setState({ busy: false, error: messageOf(error) }),
    );
  }, []);
  return { ...state, run };
}

/** True once `condition` has held for `ms`. */
export function useLasting(condition: boolean, ms: number): boolean {
  const [lasted, setLasted] = useState(false);
  useEffect(() => {
    if (!condition) {
      return;
    }
    const timer = window.setTimeout(() => setLasted(true), ms);
    return () => {
      window.clearTimeout(timer);
      setLasted(false);
    };
  }, [condition, ms]);
  return condition && lasted;
}

/** Words a moment as its day and its time of day, in the browser's zone. */
export function useWhen(): (epochSeconds: number) => string {
  const { language } = useServices().start;
  const format = { month: 'short', day: 'numeric', hour: 'numeric', minute: '2-digit' } as const;
  return epochSeconds => new Date(epochSeconds * 1000).toLocaleString(language, format);
}
