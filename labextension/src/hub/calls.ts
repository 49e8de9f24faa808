import { useMemo } from 'react';

import type * as P from '../api/protocol';
import { useServices } from '../services';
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
      backUp: () => post<P.BackupMade>('backup'),
      rotate: () => post<P.SecretRotated>('rotate'),
    };
  }, [api]);
}

export function useMyClasses(): Fetched<P.MyClasses> {
  return useFetch(useHub().mine, 'hub');
}
