import { CommandIds, useServices } from '../services';
import { type Action, useAction } from '../ui/hooks';

/** For a control that opens a lesson, a repair exercise, today's review or a placement quiz by its id. */
export function useOpen(): Omit<Action, 'run'> & { open: (lesson: string) => void } {
  const { commands } = useServices();
  const { run, ...state } = useAction();
  return { ...state, open: lesson => run(() => commands.execute(CommandIds.openLesson, { lesson })) };
}
