import { useMemo } from 'react';

import type * as P from '../api/protocol';
import { useServices } from '../services';
import { saveFile } from '../ui/download';
import { type Fetched, useFetch } from '../ui/hooks';

export function useHub() {
  const { api } = useServices();
  return useMemo(() => {
    const post = <Answer>(route: string, body?: object) => api.request<Answer>('POST', ['hub', route], body);
    return {
      mine: () => api.request<P.MyClasses>('GET', ['hub']),
      refresh: () => post<void>('refresh'),
      seen: (classId: string, lesson: string) => post<void>('seen', { classId, lesson }),
      submit: (classId: string, lesson: string) => post<void>('submit', { classId, lesson }),
      me: (classId: string) => post<P.LearnerDetail>('me', { classId }),
      report: (report: P.TurnReport) => post<void>('report', report),
      gateway: (classId: string) => post<P.GatewayView>('gateway', { classId }),
      changeGateway: (change: Partial<P.GatewayChange>) =>
        api.request<P.GatewayView>('PUT', ['hub', 'gateway'], change),
      monitoring: (month: string) => post<P.Monitoring>('monitoring', { month }),
      reported: (report: P.ReportRef) => post<P.ReportedTurn>('reported', report),
      downloadUser: async (user: string) =>
        saveFile(`${user}.json`, JSON.stringify(await post<P.HubLearnerExport>('export', { user }), null, 1)),
      eraseUser: (user: string) => post<void>('erase', { user }),
      backUp: () => post<P.BackupMade>('backup'),
      rotate: () => post<P.SecretRotated>('rotate'),
    };
  }, [api]);
}

export const workKey = (classId: string, lesson: P.GivenLesson) => `${classId} ${lesson.id}`;

/** Solved, for a grade, and never handed in. */
export function isReadyToHandIn(mine: P.MyClasses, classId: string, lesson: P.GivenLesson): boolean {
  const { started, solved, exercises } = mine.lessons[lesson.id];
  const sent = lesson.work || mine.queued.includes(workKey(classId, lesson));
  return lesson.graded && started && solved === exercises && !sent;
}

export function useMyClasses(): Fetched<P.MyClasses> {
  return useFetch(useHub().mine, 'hub', 'progress');
}
