import { useCallback, useMemo } from 'react';

import type { CalendarFile, ScheduleProposal, ScheduleState, StudyConstraints } from '../api/protocol';
import { useServices } from '../services';
import { type Fetched, useFetch } from '../ui/hooks';

export const timeZone = (): string => Intl.DateTimeFormat().resolvedOptions().timeZone;

export function useSchedule(): Fetched<ScheduleState> {
  const { api } = useServices();
  const load = useCallback(
    () => api.request<ScheduleState>('GET', ['schedule'], undefined, { zone: timeZone() }),
    [api],
  );
  return useFetch(load, 'progress');
}

/** The server announces each change, which reloads `useSchedule`. */
export function useScheduleCalls() {
  const { api } = useServices();
  return useMemo(() => {
    const call = <Answer>(method: string, route: string[], body?: object) =>
      api.request<Answer>(method, ['schedule', ...route], body, { zone: timeZone() });
    return {
      propose: (constraints: StudyConstraints) => call<ScheduleProposal>('POST', ['proposal'], constraints),
      repair: (constraints?: StudyConstraints) => call<ScheduleProposal>('POST', ['repair'], { constraints }),
      approve: (id: string) => call<void>('POST', ['proposal', id, 'approve']),
      discard: () => call<void>('DELETE', ['proposal']),
      remove: () => call<void>('DELETE', []),
      calendar: () => call<CalendarFile>('GET', ['export']),
    };
  }, [api]);
}
