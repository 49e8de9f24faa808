import React, { type ReactNode, useEffect, useState } from 'react';

import type { HubStatus, MyClasses } from '../api/protocol';
import { __ } from '../i18n';
import { CommandIds, useServices } from '../services';
import { Button, Callout, IconButton, Loaded, Loading, Page } from '../ui/controls';
import { Icon } from '../ui/icons';
import { useHub, useMyClasses } from './calls';

/** A page that shows what was last heard from the class service at once, and asks it for news. */
export function HubPage(props: {
  title: string;
  away: ReactNode;
  children: (status: HubStatus, mine: MyClasses) => ReactNode;
}) {
  const hub = useHub();
  const fetched = useMyClasses();
  // A failure shows in the page's own request.
  const refresh = () => void hub.refresh().then(fetched.reload, fetched.reload);
  useEffect(() => void hub.refresh().catch(() => undefined), [hub]);
  return (
    <Page
      title={props.title}
      action={fetched.data?.onHub && <IconButton icon="reset" label={__('Refresh')} onClick={refresh} />}
    >
      <Loaded from={fetched}>
        {mine =>
          !mine.onHub ? (
            props.away
          ) : mine.status ? (
            props.children(mine.status, mine)
          ) : mine.problem ? (
            <Callout tone="warning">{mine.problem}</Callout>
          ) : (
            <Loading />
          )
        }
      </Loaded>
    </Page>
  );
}

/** Its children are not made, and so fetch nothing, until it is opened. */
export function Folded({ label, note, children }: { label: string; note?: string; children: ReactNode }) {
  const [open, setOpen] = useState(false);
  return (
    <div className="cdr-hub-folded">
      <button aria-expanded={open} onClick={() => setOpen(!open)}>
        <Icon name="chevron" />
        <span className="cdr-clipped">{label}</span>
        {note && <small>{note}</small>}
      </button>
      {open && <div className="cdr-section">{children}</div>}
    </div>
  );
}

export function ShowView({ view, label }: { view: string; label: string }) {
  const { commands } = useServices();
  return (
    <div className="cdr-actions">
      <Button onClick={() => void commands.execute(CommandIds.show, { view })}>{label}</Button>
    </div>
  );
}
