import React from 'react';

import type { AuthorFinding, LessonForm, Verification } from '../api/protocol';
import { InCell } from '../cells/InCell';
import { __ } from '../i18n';
import { Callout, IconButton, type Tone } from '../ui/controls';
import { Diff } from '../ui/Diff';
import { Icon } from '../ui/icons';
import { Markdown } from '../ui/Markdown';
import type { AuthorModel } from './model';

const TONES: Record<AuthorFinding['severity'], Tone> = { problem: 'error', survivor: 'warning', warning: 'neutral' };

const SEVERITIES: Record<AuthorFinding['severity'], () => string> = {
  problem: () => __('Problem'),
  survivor: () => __('Gap in the tests'),
  warning: () => __('Note'),
};

interface FindingsProps {
  model: AuthorModel;
  form: LessonForm;
  verification: Verification;
  busy: boolean;
}

export function Findings({ model, form, verification, busy }: FindingsProps) {
  const { findings, sound, mutants, mutantsKilled } = verification;
  const old = verification.digest !== form.digest;
  const problems = findings.filter(({ severity }) => severity === 'problem').length;
  const clear = <IconButton icon="cross" label={__('Clear the findings')} onClick={() => model.clearFindings()} />;
  return (
    <section
      className="cdr-section cdr-author-findings"
      aria-label={__('Verification')}
      aria-busy={busy}
      data-old={old}
    >
      <div role="status">
        {old ? (
          <Callout tone="neutral" action={clear}>
            {__('The lesson has changed since it was verified. Verify it again.')}
          </Callout>
        ) : (
          <Callout tone={sound ? 'success' : 'warning'} action={clear}>
            <strong>{sound ? __('The lesson is sound') : __('Problems to mend: {n}', { n: problems })}</strong>
            {mutants > 0 && (
              <small>{__('Wrong variants caught: {killed} of {mutants}', { killed: mutantsKilled, mutants })}</small>
            )}
          </Callout>
        )}
      </div>
      {findings.length > 0 && (
        <ul>
          {findings.map((finding, index) => (
            <li key={index} className="cdr-author-finding" data-tone={TONES[finding.severity]}>
              <button type="button" title={__('Show the cell')} onClick={() => model.reveal(finding.cellId)}>
                <strong>{SEVERITIES[finding.severity]()}</strong>
                <span className="cdr-clipped cdr-muted">
                  {form.sections.find(({ id }) => id === finding.section)?.title}
                </span>
                {finding.cellId && <Icon name="arrow" />}
              </button>
              <Said finding={finding} />
            </li>
          ))}
        </ul>
      )}
      <Pins model={model} findings={findings} old={old} />
    </section>
  );
}

/** Each finding at the foot of its cell. */
export function Pins({ model, findings, old }: { model: AuthorModel; findings: AuthorFinding[]; old?: boolean }) {
  return model.panel.content.widgets.map(cell => {
    const own = findings.filter(({ cellId }) => cellId === cell.model.id);
    return (
      own.length > 0 && (
        <InCell key={cell.model.id} cell={cell}>
          <ul className="cdr-author-pins" data-old={old}>
            {own.map((finding, index) => (
              <li key={index} className="cdr-author-finding" data-tone={TONES[finding.severity]}>
                <strong>{SEVERITIES[finding.severity]()}</strong>
                <Said finding={finding} />
              </li>
            ))}
          </ul>
        </InCell>
      )
    );
  });
}

function Said({ finding }: { finding: AuthorFinding }) {
  return (
    <>
      {finding.diff && <Diff diff={finding.diff} label={__('The change')} />}
      {finding.place === 'file' ? <p>{finding.message}</p> : <Markdown text={finding.message} />}
    </>
  );
}
