import React, { useState } from 'react';

import type { GradingPolicy, SheetLayout, SheetProposal } from '../api/protocol';
import { __ } from '../i18n';
import { Button, Failure } from '../ui/controls';
import { useAction } from '../ui/hooks';
import { idOf, lessonsOf, useBook } from './calls';
import { Columns } from './Columns';
import {
  Amount,
  BandFields,
  BANDS,
  Choice,
  Decimals,
  LATE,
  LateFields,
  MissingTick,
  Rows,
  Text,
  Tick,
  useGraded,
  useWorks,
  Works,
} from './fields';

export interface Draft {
  sheet: string | null;
  name: string;
  policy: GradingPolicy | null;
  layout: SheetLayout | null;
}

export function Editor({
  from,
  onProposed,
  onCancel,
}: {
  from: Draft;
  onProposed: () => Promise<void>;
  onCancel: () => void;
}) {
  const { post } = useBook();
  const works = useGraded();
  const [name, setName] = useState(from.name);
  const [policy, setPolicy] = useState<GradingPolicy>(
    from.policy ?? { works, dropLowest: 0, late: null, parts: [], missing: 'blank', letters: [], decimals: 2 },
  );
  const [layout, setLayout] = useState(from.policy ? null : from.layout);
  const { run, busy, error } = useAction();

  function submit(event: React.FormEvent): void {
    event.preventDefault();
    run(() => post<SheetProposal>('propose', { name, sheet: from.sheet, policy, layout }).then(onProposed));
  }

  return (
    <form className="cdr-sheet-form" onSubmit={submit}>
      <Text label={__('Name of the sheet')} maxLength={200} value={name} set={setName} />
      {layout ? (
        <Columns columns={layout.columns} set={columns => setLayout({ columns })} />
      ) : (
        <Rules policy={policy} change={part => setPolicy({ ...policy, ...part })} />
      )}
      <Failure error={error} />
      <div className="cdr-actions">
        <Button type="submit" look="primary" busy={busy}>
          {__('Preview')}
        </Button>
        <Button onClick={onCancel}>{__('Cancel')}</Button>
        {!layout && (
          <Button
            look="quiet"
            icon="table"
            onClick={() => run(() => post<SheetLayout>('columns', { policy }).then(setLayout))}
          >
            {__('Edit column by column')}
          </Button>
        )}
      </div>
    </form>
  );
}

function Rules({ policy, change }: { policy: GradingPolicy; change: (part: Partial<GradingPolicy>) => void }) {
  const sources: [string, string][] = [[idOf([]), __('Typed in')], ...useWorks()];
  return (
    <>
      <Works label={__('Assignments to average')} value={policy.works} set={works => change({ works })} />
      <div className="cdr-sheet-fields">
        <Amount
          label={__('Drop the lowest')}
          max={10}
          step={1}
          value={policy.dropLowest}
          set={dropLowest => change({ dropLowest })}
        />
        <Decimals value={policy.decimals} set={decimals => change({ decimals })} />
      </div>
      <Rows
        label={__('Add a project or an exam')}
        value={policy.parts}
        set={parts => change({ parts })}
        fresh={{ name: '', weight: 30, lessons: [] as string[] }}
      >
        {(part, set) => (
          <>
            <Text label={__('Part')} maxLength={100} value={part.name} set={name => set({ name })} />
            <Amount label={__('% of the total')} min={0.01} value={part.weight} set={weight => set({ weight })} />
            <Choice
              label={__('Its score')}
              of={sources}
              value={idOf(part.lessons)}
              set={id => set({ lessons: lessonsOf(id) })}
            />
          </>
        )}
      </Rows>
      <MissingTick value={policy.missing} set={missing => change({ missing })} />
      <Tick
        label={__('Late work loses marks')}
        value={policy.late !== null}
        set={on => change({ late: on ? LATE : null })}
      />
      {policy.late && <LateFields value={policy.late} set={late => change({ late })} />}
      <Tick
        label={__('Give letter grades')}
        value={policy.letters.length > 0}
        set={on => change({ letters: on ? BANDS : [] })}
      />
      {policy.letters.length > 0 && <BandFields value={policy.letters} set={letters => change({ letters })} />}
    </>
  );
}
