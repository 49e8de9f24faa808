import type { JupyterFrontEnd } from '@jupyterlab/application';
import type { ICommandPalette } from '@jupyterlab/apputils';

import type { Question } from './api/client';
import type { Lessons } from './cells/lessons';
import { __ } from './i18n';
import { timeZone } from './schedule/calls';
import { CommandIds, type Services } from './services';
import { VIEWS } from './sidebar/views';
import type { SidebarWidget } from './sidebar/widget';

export function addCommands(
  app: JupyterFrontEnd,
  { api, chat, notebooks, start }: Services,
  sidebar: SidebarWidget,
  lessons: Lessons,
  palette: ICommandPalette | null,
): void {
  const { commands } = app;
  const viewOf = (id: unknown) => VIEWS.find(view => view.id === id) ?? VIEWS[0];

  function show(view?: unknown): void {
    sidebar.navigation.show(viewOf(view).id);
    app.shell.activateById(sidebar.id);
    sidebar.activate();
  }

  function ask(question: Question): Promise<boolean> {
    show();
    const { front } = notebooks;
    const context = {
      notebook: front?.context.path,
      cellId: front?.content.activeCell?.model.id,
      view: VIEWS[0].id,
      timeZone: timeZone(),
    };
    return chat.ask({ ...context, ...question });
  }

  commands.addCommand(CommandIds.show, {
    label: args => __('Show {view}', { view: viewOf(args.view).label() }),
    execute: args => show(args.view),
  });
  commands.addCommand(CommandIds.ask, {
    label: __('Ask the teacher'),
    execute: args => ask(args as Question),
  });
  commands.addCommand(CommandIds.stop, {
    label: __('Stop the teacher'),
    isEnabled: () => chat.busy,
    execute: () => chat.stop(),
  });
  commands.addCommand(CommandIds.newConversation, {
    label: __('New conversation'),
    execute: () => {
      chat.startNew();
      show();
    },
  });
  commands.addCommand(CommandIds.openLesson, {
    label: __('Open a lesson'),
    execute: async args => {
      await notebooks.open((await api.openLesson({ lesson: args.lesson as string })).path);
    },
  });
  commands.addCommand(CommandIds.explainCell, {
    label: __('Explain this cell'),
    isEnabled: () => !!notebooks.front?.content.activeCell,
    execute: () => ask({ text: __('Explain this cell') }),
  });
  commands.addCommand(CommandIds.explainError, {
    label: __('Why did this fail?'),
    isEnabled: () => notebooks.front?.content.activeCell?.model.type === 'code',
    execute: () => ask({ text: __('Why did this fail?') }),
  });
  commands.addCommand(CommandIds.hint, {
    label: __('Take a hint for this exercise'),
    isEnabled: () => !!lessons.activeCard?.state.card.hintsLeft,
    execute: () => lessons.activeCard?.act('hint'),
  });
  commands.addCommand(CommandIds.reset, {
    label: __('Reset this exercise'),
    isEnabled: () => !!lessons.activeCard,
    execute: () => lessons.activeCard?.act('reset'),
  });

  commands.addKeyBinding({
    command: CommandIds.show,
    args: { view: VIEWS[0].id },
    keys: ['Accel Shift Y'],
    selector: 'body',
  });
  for (const command of [CommandIds.explainCell, CommandIds.explainError]) {
    app.contextMenu.addItem({ command, selector: '.jp-Notebook .jp-CodeCell', rank: 0 });
  }

  const category = start.displayName;
  const { newConversation, stop, explainCell, explainError, hint, reset, openClass, openGradebook } = CommandIds;
  for (const command of [newConversation, stop, explainCell, explainError, hint, reset, openClass, openGradebook]) {
    palette?.addItem({ command, category });
  }
  for (const { id } of VIEWS) {
    palette?.addItem({ command: CommandIds.show, args: { view: id }, category });
  }
}
