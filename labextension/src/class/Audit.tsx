import React from 'react';

import type { AuditFinding, ClassInfo, WeaknessAudit } from '../api/protocol';
import { __ } from '../i18n';
import { Empty, Loaded, Meter } from '../ui/controls';
import { useClassView } from './calls';

export function Audit({ info }: { info: ClassInfo }) {
  return (
    <Loaded from={useClassView<WeaknessAudit>(info, 'audit')}>
      {audit => (
        <>
          <div>
            <p>{__('Lessons in which learners repeat a misconception or stall. These may need rewriting.')}</p>
            <small>
              {__(
                'Nobody is named, and groups of fewer than {n} are hidden. Lessons examined: {examined}. Too few learners: {hidden}.',
                {
                  n: audit.smallestGroup,
                  examined: audit.examined,
                  hidden: audit.hidden,
                },
              )}
            </small>
          </div>
          {audit.lessons.length === 0 && <Empty icon="shield">{__('No lesson shows a weakness.')}</Empty>}
          <div className="cdr-class-tiles">
            {audit.lessons.map(lesson => (
              <section key={lesson.lesson} className="cdr-tile cdr-section">
                <h3>{lesson.title}</h3>
                <Findings title={__('Stalled at')} findings={lesson.stalled} of={lesson.learners} />
                <Findings title={__('Repeated a misconception')} findings={lesson.repeated} of={lesson.learners} />
              </section>
            ))}
          </div>
        </>
      )}
    </Loaded>
  );
}

function Findings({ title, findings, of }: { title: string; findings: AuditFinding[]; of: number }) {
  return findings.length ? (
    <div>
      <h4 className="cdr-eyebrow">{title}</h4>
      <ul className="cdr-class-list">
        {findings.map(finding => (
          <li key={finding.title}>
            <div className="cdr-class-row">
              <span>{finding.title}</span>
              <small>
                {finding.learners}/{of}
              </small>
            </div>
            <Meter value={finding.learners} max={of} label={finding.title} tone="warning" />
          </li>
        ))}
      </ul>
    </div>
  ) : null;
}
