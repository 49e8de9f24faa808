import React from 'react';

import { __ } from '../i18n';
import { CommandIds, useServices } from '../services';
import { Page } from '../ui/controls';
import { Icon } from '../ui/icons';
import { VIEWS } from './views';

export function MoreView() {
  const { commands } = useServices();
  const groups = { learn: __('For learning'), teach: __('For teaching') };
  return (
    <Page title={__('More')}>
      {Object.entries(groups).map(([group, heading]) => (
        <section key={group} className="cdr-section">
          <h3 className="cdr-eyebrow">{heading}</h3>
          {VIEWS.filter(view => view.more?.group === group).map(({ id, icon, label, more }) => (
            <button
              key={id}
              className="cdr-tile cdr-more"
              onClick={() => void commands.execute(CommandIds.show, { view: id })}
            >
              <Icon name={icon} />
              <strong>{label()}</strong>
              <small>{more?.summary()}</small>
            </button>
          ))}
        </section>
      ))}
    </Page>
  );
}
