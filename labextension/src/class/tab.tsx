import type { ILayoutRestorer, JupyterFrontEnd } from '@jupyterlab/application';
import { MainAreaWidget, WidgetTracker } from '@jupyterlab/apputils';
import { ReactWidget } from '@jupyterlab/ui-components';
import { Panel } from '@lumino/widgets';
import React, { type ComponentType } from 'react';

import { GradebookView } from '../gradebook/GradebookView';
import { __ } from '../i18n';
import { CommandIds, type Services, ServicesContext } from '../services';
import { logoIcon } from '../ui/icons';
import { ClassView } from './ClassView';

interface Tab {
  id: string;
  command: string;
  title: () => string;
  label: () => string;
  View: ComponentType<{ inTab: boolean }>;
}

const TABS: Tab[] = [
  {
    id: 'codaro-class',
    command: CommandIds.openClass,
    title: () => __('Class'),
    label: () => __('Open the Class view as a tab'),
    View: ClassView,
  },
  {
    id: 'codaro-gradebook',
    command: CommandIds.openGradebook,
    title: () => __('Gradebook'),
    label: () => __('Open the Gradebook as a tab'),
    View: GradebookView,
  },
];

export function addClassTabs(app: JupyterFrontEnd, ready: Promise<Services>, restorer: ILayoutRestorer | null): void {
  TABS.forEach(tab => addTab(tab, app, ready, restorer));
}

/** The tab is filled when the services are `ready`, so that restoring JupyterLab's layout does not wait for them. */
function addTab(
  { id, command, title, label, View }: Tab,
  app: JupyterFrontEnd,
  ready: Promise<Services>,
  restorer: ILayoutRestorer | null,
): void {
  const tracker = new WidgetTracker<MainAreaWidget>({ namespace: id });

  function create(): MainAreaWidget {
    const content = new Panel();
    content.addClass('cdr-root');
    content.addClass('cdr-class-tab');
    content.title.icon = logoIcon;
    const tab = new MainAreaWidget({ content });
    tab.id = id;
    tab.toolbar.hide();
    void ready.then(services => {
      if (!tab.isDisposed) {
        content.title.label = title();
        content.node.lang = services.start.language;
        const view = <View inTab />;
        content.addWidget(
          ReactWidget.create(<ServicesContext.Provider value={services}>{view}</ServicesContext.Provider>),
        );
      }
    });
    return tab;
  }

  app.commands.addCommand(command, {
    label,
    execute: async () => {
      if (!tracker.size) {
        const tab = create();
        app.shell.add(tab, 'main');
        await tracker.add(tab);
      }
      app.shell.activateById(id);
    },
  });
  void restorer?.restore(tracker, { command, name: () => id });
}
