import type { JupyterFrontEnd } from '@jupyterlab/application';
import type { IStateDB } from '@jupyterlab/statedb';
import { SplitPanel, Widget } from '@lumino/widgets';
import React from 'react';
import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';

import { __ } from '../i18n';
import { type Services, ServicesContext } from '../services';
import { Failure, Page } from '../ui/controls';
import { logoIcon } from '../ui/icons';
import { Navigation } from './navigation';
import { Sidebar } from './Sidebar';

const INTRODUCED = 'codaro:introduced';
const FIRST_WIDTH_PX = 400;
const LARGEST_FIRST_SHARE = 0.4;

export class SidebarWidget extends Widget {
  readonly navigation = new Navigation();
  private root = createRoot(this.node);

  constructor(private retry: () => void) {
    super();
    this.id = 'codaro-sidebar';
    this.title.icon = logoIcon;
    this.addClass('cdr-root');
    this.addClass('cdr-sidebar');
  }

  start(services: Services): void {
    this.title.caption = services.start.displayName;
    this.node.lang = services.start.language;
    // At once, so that there is something to focus.
    flushSync(() =>
      this.root.render(
        <ServicesContext.Provider value={services}>
          <Sidebar navigation={this.navigation} />
        </ServicesContext.Provider>,
      ),
    );
  }

  fail(error: string): void {
    this.root.render(
      <Page title={__('The teacher could not start')}>
        <Failure error={error} retry={this.retry} />
        <p>
          {__('If you have just installed it, restart JupyterLab. To look for the cause, run: jupyter codaro doctor')}
        </p>
      </Page>,
    );
  }

  protected onActivateRequest(): void {
    const input = this.node.querySelector<HTMLElement>('.cdr-view:not([hidden]) [data-first-focus]');
    (input ?? this.node.querySelector<HTMLElement>('[role=tab][aria-selected=true]'))?.focus();
  }
}

/** Open the sidebar the first time that a workspace has it. After that the layout is the user's. */
export async function introduce(app: JupyterFrontEnd, sidebar: Widget, state: IStateDB): Promise<void> {
  await app.restored;
  if (await state.fetch(INTRODUCED)) {
    return;
  }
  app.shell.activateById(sidebar.id);
  widen(sidebar);
  sidebar.activate();
  if (!app.shell.currentWidget) {
    // The launcher has yet to open, and will take the focus.
    app.shell.currentChanged?.connect(function refocus() {
      app.shell.currentChanged?.disconnect(refocus);
      sidebar.activate();
    });
  }
  await state.save(INTRODUCED, true);
}

function widen(area: Widget): void {
  const split = area.parent;
  if (split instanceof SplitPanel && split.orientation === 'horizontal') {
    const share = Math.min(FIRST_WIDTH_PX / split.node.clientWidth, LARGEST_FIRST_SHARE);
    const sizes = split.relativeSizes();
    const index = split.widgets.indexOf(area);
    const rest = (1 - share) / (1 - sizes[index]);
    split.setRelativeSizes(sizes.map((size, at) => (at === index ? share : size * rest)));
  } else if (split) {
    widen(split);
  }
}
