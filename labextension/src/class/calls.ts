import { useCallback, useEffect } from 'react';

import type { Api } from '../api/client';
import type * as P from '../api/protocol';
import { useServices } from '../services';
import { saveFile } from '../ui/download';
import { type Fetched, useFetch } from '../ui/hooks';

export type Evidence = P.HeatMap['evidence'];

const LIVE_MS = 20_000;

export function post<Answer>(api: Api, route: string, body: object = {}): Promise<Answer> {
  return api.request<Answer>('POST', ['classes', ...route.split('/')], body);
}

/** One of a class's views, kept fresh. Nobody announces the work of a Hub's learners, so that is asked for again. */
export function useClassView<Answer>(info: P.ClassInfo, route: string, more: object = {}): Fetched<Answer> {
  const { api } = useServices();
  const body = JSON.stringify({ classId: info.id, ...more });
  const load = useCallback(() => post<Answer>(api, route, JSON.parse(body) as object), [api, route, body]);
  const fetched = useFetch(load, 'classes');
  const { reload } = fetched;
  useEffect(() => {
    if (info.origin === 'hub') {
      const timer = window.setInterval(() => document.hidden || reload(), LIVE_MS);
      return () => window.clearInterval(timer);
    }
  }, [info.origin, reload]);
  return fetched;
}

export async function download(api: Api, route: string, body: object): Promise<void> {
  const { name, text } = await post<P.ClassDownload>(api, route, body);
  saveFile(name, text);
}

export function uploaded(file: File): Promise<P.UploadedFile> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () =>
      resolve({
        name: file.webkitRelativePath || file.name,
        content: (reader.result as string).replace(/^.*,|^data:$/, ''),
      });
    reader.onerror = () => reject(new Error(`${file.name}: ${reader.error?.message}`));
    reader.readAsDataURL(file);
  });
}
