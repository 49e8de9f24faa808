import type { ICellModel } from '@jupyterlab/cells';
import type { INotebookModel } from '@jupyterlab/notebook';
import type { PartialJSONObject } from '@lumino/coreutils';

import type { Cell, Edit } from '../api/protocol';
import { __ } from '../i18n';
import { METADATA_KEY, sourceOf } from './snapshot';

const TAG_KEYS = [METADATA_KEY, 'deletable', 'editable'];

export function inverse(edits: Edit[]): Edit[] {
  return edits.map(edit => ({ old: edit.new, new: edit.old, after: edit.after })).reverse();
}

/** Makes all of the edits, or throws and makes none. */
export function applyEdits(model: INotebookModel, edits: Edit[]): void {
  if (model.readOnly) {
    throw new Error(__('This notebook is read-only.'));
  }
  rehearse(model, edits);
  edits.forEach(edit => applyEdit(model, edit));
}

function rehearse(model: INotebookModel, edits: Edit[]): void {
  const sources = new Map(Array.from(model.cells, cell => [cell.id, sourceOf(cell)]));
  for (const edit of edits) {
    if (edit.old) {
      if (sources.get(edit.old.id) !== edit.old.source) {
        throw new Error(__('The cell has been edited or deleted since, so nothing was changed.'));
      }
      sources.delete(edit.old.id);
    }
    if (edit.new) {
      if (sources.has(edit.new.id)) {
        throw new Error(__('The notebook already has a cell {id}, so nothing was changed.', { id: edit.new.id }));
      }
      sources.set(edit.new.id, edit.new.source);
    }
  }
}

function applyEdit(model: INotebookModel, edit: Edit): void {
  const cells = Array.from(model.cells);
  const indexOf = (id: string | null) => cells.findIndex(cell => cell.id === id);
  if (!edit.old) {
    const index = edit.after === null ? 0 : indexOf(edit.after) + 1 || cells.length;
    return insert(model, index, edit.new);
  }
  const index = indexOf(edit.old.id);
  const cell = cells[index];
  if (edit.new?.id === cell.id && edit.new.type === cell.type) {
    return rewrite(cell, edit.old, edit.new);
  }
  // A cell's type is fixed in the shared model.
  const kept = Object.entries(cell.metadata).filter(([key]) => !TAG_KEYS.includes(key));
  model.sharedModel.deleteCell(index);
  insert(model, index, edit.new, Object.fromEntries(kept));
}

function insert(model: INotebookModel, index: number, cell: Cell | null, metadata: PartialJSONObject = {}): void {
  if (cell) {
    const { id, type, source } = cell;
    model.sharedModel.insertCell(index, {
      id,
      cell_type: type,
      source,
      metadata: { ...metadata, ...metadataOf(cell) },
    });
  }
}

/** In place, which keeps the cell's outputs, its editor and that editor's undo history. */
function rewrite(cell: ICellModel, old: Cell, wanted: Cell): void {
  if (old.source !== wanted.source) {
    cell.sharedModel.setSource(wanted.source);
  }
  const [before, after] = [metadataOf(old), metadataOf(wanted)];
  for (const key of TAG_KEYS) {
    if (key in after) {
      cell.setMetadata(key, after[key]);
    } else if (key in before) {
      cell.deleteMetadata(key);
    }
  }
}

/** The same as `nbformat_cell` writes to a file. */
function metadataOf({ tag }: Cell): PartialJSONObject {
  if (!tag) {
    return {};
  }
  const given = Object.entries(tag).filter(([, value]) => value !== null && value !== 0);
  return {
    [METADATA_KEY]: { section: null, ...Object.fromEntries(given) },
    ...(tag.role === 'check' ? { deletable: false, editable: false } : {}),
  };
}
