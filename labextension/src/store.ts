import { Signal } from '@lumino/signaling';

/** The base of every model: a state that is replaced, never mutated, and a signal when it has been. */
export class Store<State extends object> {
  readonly changed = new Signal<this, void>(this);

  constructor(private current: State) {}

  get state(): State {
    return this.current;
  }

  protected update(change: Partial<State>): void {
    this.current = { ...this.current, ...change };
    this.changed.emit();
  }
}
