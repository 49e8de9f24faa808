import React, { useState } from 'react';

import type { HubStatus } from '../api/protocol';
import { __ } from '../i18n';
import { Button, Empty } from '../ui/controls';
import { GatewaySettings } from './GatewaySettings';
import { MonitoringPane } from './MonitoringPane';
import { HubPage } from './parts';

export function HubView() {
  return <HubPage title={__('Hub')}>{status => <Panes status={status} />}</HubPage>;
}

function Panes({ status }: { status: HubStatus }) {
  const { administrator, taught } = status;
  const [monitoring, setMonitoring] = useState(administrator);
  const [chosen, setChosen] = useState('');
  const classId = taught.find(one => one.id === chosen)?.id ?? taught.at(0)?.id;
  return (
    <>
      {administrator && (
        <div className="cdr-actions">
          <Button look="quiet" icon="chart" aria-pressed={monitoring} onClick={() => setMonitoring(true)}>
            {__('Monitoring')}
          </Button>
          <Button look="quiet" icon="sliders" aria-pressed={!monitoring} onClick={() => setMonitoring(false)}>
            {__('Models')}
          </Button>
        </div>
      )}
      {administrator && monitoring ? (
        <MonitoringPane classes={taught} />
      ) : classId === undefined ? (
        <Empty icon="shield">{__('You teach no class on this Hub.')}</Empty>
      ) : (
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
      )}
    </>
  );
}
