import type { Api } from '../api/client';
import type * as P from '../api/protocol';
import { CommandIds, type Services } from '../services';
import { Store } from '../store';

export const TOPIC = 'tasks';

export function recipeCalls(api: Api, id: string) {
  const call = (method: string, part: string[], body?: object) =>
    api.request<P.RecipeView>(method, ['recipes', id, ...part], body);
  return {
    load: () => call('GET', []),
    dryRun: (sites: string[]) => call('POST', ['dry-run'], { sites }),
    setTask: (settings: P.TaskSettings) => call('PUT', ['task'], settings),
    removeTask: () => call('DELETE', ['task']),
    enable: (digest: string | null) => call('POST', ['enable'], { digest }),
    disable: () => call('POST', ['disable']),
    run: (digest: string | null) => call('POST', ['run'], { digest }),
    stop: () => call('POST', ['stop']),
  };
}

export type RecipeCalls = ReturnType<typeof recipeCalls>;

/** Which recipe the view shows. It outlives the view, which is unmounted when another is in front. */
class Selection extends Store<{ id: string | null }> {
  select(id: string | null): void {
    this.update({ id });
  }
}

const selections = new WeakMap<Api, Selection>();

export function selectionOf({ api }: Services): Selection {
  if (!selections.has(api)) {
    selections.set(api, new Selection({ id: null }));
  }
  return selections.get(api)!;
}

export function showRecipe(services: Services, id: string): void {
  selectionOf(services).select(id);
  void services.commands.execute(CommandIds.show, { view: 'tasks' });
}
