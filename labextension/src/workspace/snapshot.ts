/** An open notebook as the server sees it. This mirrors `curriculum/cells.py`, which does the same for a file. */

import { type ICellModel, isCodeCellModel } from '@jupyterlab/cells';
import { type IMimeBundle, type IOutput, isError, isStream, type MultilineString } from '@jupyterlab/nbformat';
import type { INotebookModel } from '@jupyterlab/notebook';

import type { Cell, CellTag, Notebook } from '../api/protocol';

export const METADATA_KEY = 'codaro';

const MAX_OUTPUT_CHARS = 2000;
const MAX_TRACEBACK_CHARS = 3000;

const ROLES: Record<CellTag['role'], true> = {
  title: true,
  explanation: true,
  setup: true,
  snippet: true,
  exercise: true,
  check: true,
  automation: true,
};

type Metadata = Partial<Record<string, unknown>> | null | undefined;

const textOrNull = (value: unknown) => (typeof value === 'string' ? value : null);
const joined = (text: MultilineString | undefined) => [text ?? ''].flat().join('');

/** Metadata can be edited by hand, and a malformed tag must cost only its own cell. */
export function tagOf(cell: ICellModel): CellTag | null {
  const { role, section, part, lesson, built, offered } = (cell.getMetadata(METADATA_KEY) as Metadata) ?? {};
  if (typeof role !== 'string' || !Object.hasOwn(ROLES, role)) {
    return null;
  }
  return {
    role: role as CellTag['role'],
    section: textOrNull(section),
    part: Number.isInteger(part) ? (part as number) : 0,
    lesson: textOrNull(lesson),
    built: textOrNull(built),
    offered: textOrNull(offered),
  };
}

export function lessonOf(model: INotebookModel): string | null {
  return textOrNull((model.getMetadata(METADATA_KEY) as Metadata)?.lesson);
}

export function sourceOf(cell: ICellModel): string {
  // The server cannot decode half of an emoji.
  return cell.sharedModel
    .getSource()
    .replaceAll('\r\n', '\n')
    .replace(/\p{Surrogate}/gu, '\ufffd');
}

export function snapshot(model: INotebookModel, { outputs = false } = {}): Notebook {
  return {
    lesson: lessonOf(model),
    language: textOrNull((model.getMetadata('kernelspec') as Metadata)?.language) || 'python',
    cells: Array.from(model.cells, cell => ({
      id: cell.id,
      type: cell.type as Cell['type'],
      source: sourceOf(cell),
      tag: tagOf(cell),
      executionCount: isCodeCellModel(cell) ? cell.executionCount : null,
      ...summarize(outputs && isCodeCellModel(cell) ? cell.outputs.toJSON() : []),
    })),
  };
}

function summarize(outputs: IOutput[]): Pick<Cell, 'output' | 'error'> {
  let text = '';
  let error: Cell['error'] = null;
  for (const output of outputs) {
    const data = (output.data ?? {}) as IMimeBundle;
    if (isError(output)) {
      error = {
        name: output.ename,
        message: shorten(output.evalue, MAX_OUTPUT_CHARS),
        traceback: shorten(output.traceback.join('\n'), MAX_TRACEBACK_CHARS),
      };
    } else if (isStream(output)) {
      text += joined(output.text);
    } else if (Object.keys(data).some(kind => kind.startsWith('image/'))) {
      text += '[image]\n';
    } else {
      text += joined(data['text/plain'] as MultilineString | undefined) + '\n';
    }
  }
  return { output: shorten(text.trim(), MAX_OUTPUT_CHARS), error };
}

function shorten(text: string, limit: number): string {
  if (text.length <= limit) {
    return text;
  }
  const note = `\n… ${(text.length - limit).toLocaleString('en')} characters left out …\n`;
  const half = Math.floor((limit - note.length) / 2);
  // A cut through an emoji leaves half of a surrogate pair, which the server cannot decode.
  return (text.slice(0, half) + note + text.slice(-half)).replace(/\p{Surrogate}/gu, '');
}
