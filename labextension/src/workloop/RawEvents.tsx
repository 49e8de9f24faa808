import React, { useState } from 'react';

import type { Row, TraceEvent, Turn } from '../api/protocol';
import { __ } from '../i18n';
import { useServices } from '../services';
import { Loaded } from '../ui/controls';
import { useFetch } from '../ui/hooks';

function heading({ type }: TraceEvent): string {
  return type === 'tool_start' ? __('Input') : type === 'tool_results' ? __('Output') : __('Details');
}

/** A row's part of the trace as it stands when this mounts; pushes leave the events out. */
export function RawEvents({ turn, row }: { turn: Turn; row: Row }) {
  const { api } = useServices();
  const [load] = useState(() => () => api.trace(turn));
  return (
    <div className="cdr-raw">
      <Loaded from={useFetch(load)}>
        {({ events, traceId }) => (
          <>
            {events
              .filter(event => event.row?.id === row.id)
              .map(event => (
                <React.Fragment key={event.traceEventIndex}>
                  <h4 className="cdr-eyebrow">{heading(event)}</h4>
                  <pre tabIndex={0}>{JSON.stringify(event.payload, null, 2)}</pre>
                </React.Fragment>
              ))}
            <p className="cdr-muted">{[row.tool, __('trace {id}', { id: traceId })].filter(Boolean).join(' · ')}</p>
          </>
        )}
      </Loaded>
    </div>
  );
}
