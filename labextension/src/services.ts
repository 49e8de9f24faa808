import type { JupyterFrontEnd } from '@jupyterlab/application';
import type { IRenderMimeRegistry } from '@jupyterlab/rendermime';
import { createContext, useContext } from 'react';

import type { Api } from './api/client';
import type { Start } from './api/protocol';
import type { Socket } from './api/socket';
import type { ChatModel } from './chat/model';
import type { Notebooks } from './workspace/notebooks';

/** What every view can reach. */
export interface Services {
  start: Start;
  api: Api;
  socket: Socket;
  chat: ChatModel;
  notebooks: Notebooks;
  commands: JupyterFrontEnd['commands'];
  rendermime: IRenderMimeRegistry;
}

export const ServicesContext = createContext<Services | null>(null);

export function useServices(): Services {
  return useContext(ServicesContext)!;
}

export const CommandIds = {
  show: 'codaro:show',
  ask: 'codaro:ask',
  stop: 'codaro:stop',
  newConversation: 'codaro:new-conversation',
  openLesson: 'codaro:open-lesson',
  openGradebook: 'codaro:open-gradebook',
  openClass: 'codaro:open-class',
  explainCell: 'codaro:explain-cell',
  explainError: 'codaro:explain-error',
  hint: 'codaro:hint',
  reset: 'codaro:reset',
} as const;
