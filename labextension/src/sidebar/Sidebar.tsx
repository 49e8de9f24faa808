import React from 'react';

import { useAsk } from '../chat/useAsk';
import { News } from '../hub/News';
import { __ } from '../i18n';
import { useServices } from '../services';
import { Callout, IconButton, PageHelp } from '../ui/controls';
import { useLasting, useStore } from '../ui/hooks';
import { Icon } from '../ui/icons';
import type { Navigation } from './navigation';
import { VIEWS } from './views';

const TABS = VIEWS.filter(view => !view.more);
const tabOf = (id: string) => (TABS.some(view => view.id === id) ? id : 'more');

export function Sidebar({ navigation }: { navigation: Navigation }) {
  const { start } = useServices();
  const { view } = useStore(navigation);
  return (
    <>
      <header className="cdr-header">
        <h1 className="cdr-brand">
          <Icon name="logo" />
          <span>{start.displayName}</span>
        </h1>
        <Tabs current={tabOf(view)} select={id => navigation.show(id)} />
      </header>
      <Connection />
      <News view={view} />
      {VIEWS.map(({ id, Component }, index) => (
        <div
          key={id}
          id={`cdr-view-${id}`}
          className="cdr-view"
          role="tabpanel"
          aria-labelledby={`cdr-tab-${tabOf(id)}`}
          hidden={id !== view}
        >
          <PageHelp.Provider value={<Help view={id} />}>
            {(id === view || index === 0) && <Component />}
          </PageHelp.Provider>
        </div>
      ))}
    </>
  );
}

function Tabs({ current, select }: { current: string; select: (id: string) => void }) {
  function move(event: React.KeyboardEvent<HTMLElement>): void {
    const index = TABS.findIndex(view => view.id === current);
    const targets: Partial<Record<string, number>> = { ArrowLeft: index - 1, ArrowRight: index + 1, Home: 0, End: -1 };
    const target = targets[event.key];
    if (target !== undefined) {
      const { id } = TABS.at(target % TABS.length)!;
      event.preventDefault();
      select(id);
      document.getElementById(`cdr-tab-${id}`)?.focus();
    }
  }

  return (
    <div className="cdr-tabs" role="tablist" aria-label={__('Views')} onKeyDown={move}>
      {TABS.map(({ id, icon, label }) => (
        <IconButton
          key={id}
          id={`cdr-tab-${id}`}
          role="tab"
          icon={icon}
          label={label()}
          aria-controls={`cdr-view-${id}`}
          aria-selected={id === current}
          tabIndex={id === current ? 0 : -1}
          onClick={() => select(id)}
        />
      ))}
    </div>
  );
}

function Help({ view }: { view: string }) {
  const ask = useAsk();
  const text = __('What do I do on this screen?');
  return <IconButton icon="question" data-help label={text} onClick={() => void ask({ text, view })} />;
}

function Connection() {
  const { status } = useStore(useServices().socket);
  const lost = useLasting(status === 'lost', 1000);
  return (
    <div className="cdr-connection" role="status">
      {lost && <Callout tone="warning">{__('The connection to the server was lost. Reconnecting…')}</Callout>}
    </div>
  );
}
