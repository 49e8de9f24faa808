import { Store } from '../store';
import { VIEWS } from './views';

export class Navigation extends Store<{ view: string }> {
  constructor() {
    super({ view: VIEWS[0].id });
  }

  show(view: string): void {
    this.update({ view });
  }
}
