import React, { useMemo, useState } from 'react';

import type { ClassInfo, HeatMap, HeatRow } from '../api/protocol';
import { __ } from '../i18n';
import { Button, Empty, Loaded } from '../ui/controls';
import { type Evidence, useClassView } from './calls';
import { HeatGrid } from './HeatGrid';
import { LearnerSearch, matching, NoMatch } from './LearnerSearch';
import { evidenceLabel, Level, levelLabel } from './parts';

const KINDS: Evidence[] = ['reported', 'regraded'];

export function HeatMapPage({ info }: { info: ClassInfo }) {
  const [evidence, setEvidence] = useState<Evidence | null>(null);
  const [text, setText] = useState('');
  const fetched = useClassView<HeatMap>(info, 'heat-map', { evidence });
  return (
    <div className="cdr-section">
      <div className="cdr-actions">
        <LearnerSearch text={text} set={setText} />
        <div className="cdr-inline-form" role="group" aria-label={__('Evidence')}>
          {KINDS.map(kind => (
            <Button
              key={kind}
              look="quiet"
              aria-pressed={kind === fetched.data?.evidence}
              onClick={() => setEvidence(kind)}
            >
              {evidenceLabel(kind)}
            </Button>
          ))}
        </div>
      </div>
      <Loaded from={fetched}>
        {map =>
          map.outcomes.length ? (
            <Sorted map={map} text={text} />
          ) : (
            <Empty icon="grid">{__('There is no work of this kind yet.')}</Empty>
          )
        }
      </Loaded>
    </div>
  );
}

function Sorted({ map, text }: { map: HeatMap; text: string }) {
  const [sortedBy, setSortedBy] = useState<string | null>(null);
  const rows = useMemo(() => {
    const found = matching(map.rows, text);
    const column = map.outcomes.findIndex(outcome => outcome.id === sortedBy);
    const rank = ({ percents }: HeatRow) => (percents[column] < 0 ? 101 : percents[column]);
    return column < 0 ? found : found.sort((a, b) => rank(a) - rank(b));
  }, [map, text, sortedBy]);
  return (
    <>
      <div className="cdr-class-legend">
        {[...'mls-'].map(level => (
          <small key={level}>
            <Level level={level} /> {levelLabel(level)}
          </small>
        ))}
      </div>
      {rows.length === 0 && <NoMatch text={text} />}
      <HeatGrid
        outcomes={map.outcomes}
        rows={rows}
        sortedBy={sortedBy}
        sortBy={id => setSortedBy(id === sortedBy ? null : id)}
      />
    </>
  );
}
