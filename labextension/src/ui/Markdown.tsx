import React, { memo, useLayoutEffect, useRef } from 'react';

import { useServices } from '../services';
import { renderUntrusted } from './untrusted';

export const Markdown = memo(function Markdown({ text }: { text: string }) {
  const { rendermime } = useServices();
  const host = useRef<HTMLDivElement>(null);
  const renders = useRef({ started: 0, shown: 0 });

  useLayoutEffect(() => {
    const count = renders.current;
    const number = ++count.started;
    void renderUntrusted(text, rendermime).then(node => {
      // Renders can finish out of order. One that is behind but newer than the screen still shows a stream moving.
      if (number > count.shown) {
        count.shown = number;
        host.current?.replaceChildren(node);
      }
    });
  }, [text, rendermime]);

  return <div ref={host} className="cdr-markdown" />;
});

export function PythonCode({ source }: { source: string }) {
  const longest = Math.max(2, ...(source.match(/`+/g) ?? []).map(run => run.length));
  const fence = '`'.repeat(longest + 1);
  return <Markdown text={`${fence}python\n${source.trimEnd()}\n${fence}`} />;
}
