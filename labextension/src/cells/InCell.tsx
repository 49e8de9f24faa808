import type { Cell } from '@jupyterlab/cells';
import { type ReactNode, useLayoutEffect, useState } from 'react';
import { createPortal } from 'react-dom';

/** Draws its children at the foot of a cell, inside the node that windowed rendering measures and moves. */
export function InCell({ cell, children }: { cell: Cell; children: ReactNode }) {
  const [host] = useState(createHost);
  useLayoutEffect(() => {
    cell.node.appendChild(host);
    return () => host.remove();
  }, [cell, host]);
  return createPortal(children, host);
}

function createHost(): HTMLElement {
  const host = document.createElement('div');
  host.className = 'cdr-root cdr-in-cell';
  // The notebook would take Enter on a button, or a double click, as a wish to edit the cell.
  host.addEventListener('dblclick', event => event.stopPropagation());
  host.addEventListener('keydown', event => {
    if ((event.key === 'Enter' || event.key === ' ') && !event.shiftKey && !event.ctrlKey && !event.metaKey) {
      event.stopPropagation();
    }
  });
  return host;
}
