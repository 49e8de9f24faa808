import React from 'react';

/** Each line of `diff` starts with its sign. */
export function Diff({ diff, label }: { diff: string; label: string }) {
  return (
    <div className="cdr-diff" tabIndex={0} role="group" aria-label={label}>
      {diff
        .replace(/\n$/, '')
        .split('\n')
        .map((line, index) => (
          <div key={index} data-sign={line[0]}>
            <span>{line[0]}</span>
            <span>{line.slice(1)}</span>
          </div>
        ))}
    </div>
  );
}
