import { ReactWidget } from '@jupyterlab/ui-components';
import { DockPanel, type Widget } from '@lumino/widgets';
import React, { type ReactElement } from 'react';

import { __ } from '../i18n';
import { type Services, ServicesContext } from '../services';
import { logoIcon } from '../ui/icons';

const ID = 'codaro-class';

/** A view has commands and no shell, so the tab takes the place of a launcher that is opened to find the main area. */
export async function openTab(services: Services, view: ReactElement): Promise<void> {
  const launcher = (await services.commands.execute('launcher:create')) as Widget;
  const dock = launcher.parent;
  if (dock instanceof DockPanel) {
    [...dock.widgets()].find(widget => widget.id === ID)?.dispose();
    const tab = ReactWidget.create(<ServicesContext.Provider value={services}>{view}</ServicesContext.Provider>);
    tab.id = ID;
    tab.addClass('cdr-root');
    tab.addClass('cdr-class-tab');
    tab.node.lang = services.start.language;
    tab.node.tabIndex = -1;
    Object.assign(tab.title, { label: __('Class'), icon: logoIcon, closable: true });
    dock.addWidget(tab, { ref: launcher });
    dock.activateWidget(tab);
    tab.node.focus();
  }
  launcher.dispose();
}
