import React, { useState } from 'react';

import type { HubStatus } from '../api/protocol';
import { __ } from '../i18n';
import { Empty } from '../ui/controls';
import { TeacherAway } from './Away';
import { GatewaySettings } from './GatewaySettings';
import { MonitoringPane } from './MonitoringPane';
import { HubPage, ShowView } from './parts';
import { Upkeep } from './Upkeep';

export function HubView() {
  return (
    <HubPage title={__('Hub')} away={<TeacherAway />}>
      {status => (status.administrator ? <Panes status={status} /> : <Gateways status={status} />)}
    </HubPage>
  );
}

function Panes({ status }: { status: HubStatus }) {
  const [shown, setShown] = useState(0);
  const panes = [
    { label: __('Monitoring'), pane: <MonitoringPane classes={status.taught} /> },
    { label: __('Models'), pane: <Gateways status={status} /> },
    { label: __('Upkeep'), pane: <Upkeep /> },
  ];
  return (
    <>
      <nav className="cdr-class-parts" aria-label={__('Parts of the Hub view')}>
        {panes.map(({ label }, index) => (
          <button key={label} type="button" aria-current={index === shown} onClick={() => setShown(index)}>
            {label}
          </button>
        ))}
      </nav>
      {panes[shown].pane}
    </>
  );
}

function Gateways({ status: { administrator, taught, joined } }: { status: HubStatus }) {
  const [chosen, setChosen] = useState('');
  const classId = taught.find(one => one.id === chosen)?.id ?? taught.at(0)?.id;
  if (classId === undefined) {
    return (
      <>
        <Empty icon="shield">{__('You teach no class on this Hub. Whoever runs it can give you one.')}</Empty>
        {joined.length > 0 && <ShowView view="my-classes" label={__('Open My classes')} />}
      </>
    );
  }
  return (
    <>
      <select
        className="cdr-input cdr-hub-select"
        aria-label={__('Class')}
        value={classId}
        onChange={event => setChosen(event.target.value)}
      >
        {taught.map(({ id, name }) => (
          <option key={id} value={id}>
            {name}
          </option>
        ))}
      </select>
      <GatewaySettings key={classId} classId={classId} administrator={administrator} />
    </>
  );
}
