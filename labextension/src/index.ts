import { ILayoutRestorer, type JupyterFrontEnd, type JupyterFrontEndPlugin } from '@jupyterlab/application';
import { ICommandPalette } from '@jupyterlab/apputils';
import { IDocumentManager } from '@jupyterlab/docmanager';
import { INotebookCellExecutor, INotebookTracker } from '@jupyterlab/notebook';
import { IRenderMimeRegistry } from '@jupyterlab/rendermime';
import { IStateDB } from '@jupyterlab/statedb';
import { ITranslator } from '@jupyterlab/translation';

import { Api } from './api/client';
import { Socket } from './api/socket';
import { Lessons } from './cells/lessons';
import { ChatModel } from './chat/model';
import { addClassTabs } from './class/tab';
import { addCommands } from './commands';
import { messageOf } from './errors';
import { setCatalog } from './i18n';
import type { Services } from './services';
import { introduce, SidebarWidget } from './sidebar/widget';
import { serveTasks } from './tasks/serve';
import { serveOperations } from './workspace/channel';
import { Notebooks } from './workspace/notebooks';

function activate(
  app: JupyterFrontEnd,
  tracker: INotebookTracker,
  documents: IDocumentManager,
  executor: INotebookCellExecutor,
  rendermime: IRenderMimeRegistry,
  translator: ITranslator,
  state: IStateDB,
  restorer: ILayoutRestorer | null,
  palette: ICommandPalette | null,
): void {
  const api = new Api(app.serviceManager.serverSettings);
  const sidebar = new SidebarWidget(() => void launch());
  app.shell.add(sidebar, 'left', { rank: 50 });
  restorer?.add(sidebar, sidebar.id);
  let started: (services: Services) => void;
  addClassTabs(app, new Promise(resolve => (started = resolve)), restorer);

  async function launch(): Promise<void> {
    // JupyterLab 4.2 has no language code where no language pack is installed.
    const locale = /^(en|default|$)/.test(translator.languageCode ?? '') ? navigator.language : translator.languageCode;
    const start = await api.start(locale).catch((error: unknown) => sidebar.fail(messageOf(error)));
    if (!start) {
      return;
    }
    api.language = start.language;
    setCatalog(start.messages);

    const socket = new Socket(api);
    const notebooks = new Notebooks(tracker, documents, executor, app.serviceManager.kernelspecs);
    const chat = new ChatModel(api, socket);
    const services: Services = { start, api, socket, chat, notebooks, commands: app.commands, rendermime };
    serveOperations(socket, notebooks);
    addCommands(app, services, sidebar, new Lessons(tracker, services), palette);
    serveTasks(tracker, services);
    sidebar.start(services);
    started(services);
    socket.connect();
    void chat.resumeLatest();
  }

  // JupyterLab's start-up does not wait for this.
  void launch().then(() => introduce(app, sidebar, state));
}

const plugin: JupyterFrontEndPlugin<void> = {
  id: 'codaro-jupyter:plugin',
  description: 'The teacher sidebar, and the cards of lesson notebooks.',
  autoStart: true,
  requires: [INotebookTracker, IDocumentManager, INotebookCellExecutor, IRenderMimeRegistry, ITranslator, IStateDB],
  optional: [ILayoutRestorer, ICommandPalette],
  activate,
};

export default plugin;
