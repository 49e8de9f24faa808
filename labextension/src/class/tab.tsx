import type { ILayoutRestorer, JupyterFrontEnd } from '@jupyterlab/application';
import { MainAreaWidget, WidgetTracker } from '@jupyterlab/apputils';
import { ReactWidget } from '@jupyterlab/ui-components';
import { Panel } from '@lumino/widgets';
import React from 'react';

import { __ } from '../i18n';
import { CommandIds, type Services, ServicesContext } from '../services';
import { logoIcon } from '../ui/icons';
import { ClassView } from './ClassView';

const ID = 'codaro-class';

/** The tab is filled when the services are `ready`, so that restoring JupyterLab's layout does not wait for them. */
export function addClassTab(app: JupyterFrontEnd, ready: Promise<Services>, restorer: ILayoutRestorer | null): void {
  const tracker = new WidgetTracker<MainAreaWidget>({ namespace: ID });

  function create(): MainAreaWidget {
    const content = new Panel();
    content.addClass('cdr-root');
    content.addClass('cdr-class-tab');
    content.title.icon = logoIcon;
    const tab = new MainAreaWidget({ content });
    tab.id = ID;
    tab.toolbar.hide();
    void ready.then(services => {
      if (!tab.isDisposed) {
        content.title.label = __('Class');
        content.node.lang = services.start.language;
        const view = <ClassView inTab />;
        content.addWidget(
          ReactWidget.create(<ServicesContext.Provider value={services}>{view}</ServicesContext.Provider>),
        );
      }
    });
    return tab;
  }

  app.commands.addCommand(CommandIds.openClass, {
    label: () => __('Open the Class view as a tab'),
    execute: async () => {
      if (!tracker.size) {
        const tab = create();
        app.shell.add(tab, 'main');
        await tracker.add(tab);
      }
      app.shell.activateById(ID);
    },
  });
  void restorer?.restore(tracker, { command: CommandIds.openClass, name: () => ID });
}
