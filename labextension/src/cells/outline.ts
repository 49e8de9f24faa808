import type { Cell } from '@jupyterlab/cells';
import type { NotebookPanel } from '@jupyterlab/notebook';

import type { CellTag } from '../api/protocol';
import { lessonOf, tagOf } from '../workspace/snapshot';

/** A cell, with the card that its tag puts it in. Copied and split cells carry the same tag. */
export interface Placed {
  cell: Cell;
  role: CellTag['role'] | null;
  card: string | null;
}

export function cardKey({ lesson, section }: { lesson: string | null; section: string }): string {
  return JSON.stringify([lesson, section]);
}

export function outlineOf(panel: NotebookPanel): Placed[] {
  const own = lessonOf(panel.context.model);
  return panel.content.widgets.map(cell => {
    const tag = tagOf(cell.model);
    const card = tag?.section ? cardKey({ lesson: tag.lesson ?? own, section: tag.section }) : null;
    return { cell, role: tag?.role ?? null, card };
  });
}

/** Marks each cell for the style sheet. Windowing takes cells out of the page, so CSS cannot rely on their neighbours. */
export function markCells(outline: Placed[]): void {
  const frames = framesOf(outline);
  outline.forEach(({ cell, role }, index) => {
    const frame = frames[index];
    const edges = [frame !== frames[index - 1] && 'top', frame !== frames[index + 1] && 'bottom'].filter(Boolean);
    mark(cell, 'data-cdr-role', role);
    mark(cell, 'data-cdr-frame', frame && edges.join(' '));
  });
}

/** The frame drawn round each cell. A learner's own cell between two cells of one card is inside its frame. */
function framesOf(outline: Placed[]): (string | null)[] {
  const frames = outline.map(({ role, card }) => card ?? (role === 'setup' ? role : null));
  let previous = -1;
  outline.forEach(({ role }, index) => {
    if (role) {
      if (frames[index] === frames[previous]) {
        frames.fill(frames[index], previous, index);
      }
      previous = index;
    }
  });
  return frames;
}

function mark({ node }: Cell, name: string, value: string | null): void {
  if (value === null) {
    node.removeAttribute(name);
  } else if (node.getAttribute(name) !== value) {
    node.setAttribute(name, value);
  }
}
