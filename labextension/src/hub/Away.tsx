import React from 'react';

import { __ } from '../i18n';
import { Empty, Section } from '../ui/controls';
import { ShowView } from './parts';

const TRIAL = 'jupyter codaro hub try';

export function LearnerAway() {
  return (
    <>
      <Empty icon="people">
        {__("Assignments arrive here when you use JupyterLab on your school's JupyterHub. This server is not on one.")}
      </Empty>
      <Section title={__('In a class all the same?')}>
        <p>{__('Open the lesson that your teacher names, and send them its notebook from the lessons folder.')}</p>
        <ShowView view="library" label={__('Open the Library')} />
        <p>{__('If they ask for your progress, export it as a file. It holds none of your chat.')}</p>
        <ShowView view="progress" label={__('Open Progress')} />
      </Section>
    </>
  );
}

export function TeacherAway() {
  return (
    <>
      <Empty icon="shield">
        {__('On a JupyterHub, a class is live and shares one key and one budget. This server is not on one.')}
      </Empty>
      <Section title={__('Try a Hub')}>
        <p>{__('In a terminal, this starts one on this computer, with two classes, and says how to sign in.')}</p>
        <pre className="cdr-hub-text" tabIndex={0}>
          {TRIAL}
        </pre>
      </Section>
      <Section title={__('Without a Hub')}>
        <p>{__('A class can also be a roster and the files that learners hand in.')}</p>
        <ShowView view="class" label={__('Open the Class view')} />
      </Section>
    </>
  );
}
