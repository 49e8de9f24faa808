import { useCallback } from 'react';

import type { Question } from '../api/client';
import { CommandIds, useServices } from '../services';

/** Starts a turn about the notebook in front, unless the question names another. Resolves to whether it started. */
export function useAsk(): (question: Question) => Promise<boolean> {
  const { commands } = useServices();
  return useCallback(question => commands.execute(CommandIds.ask, { ...question }) as Promise<boolean>, [commands]);
}
