/** An author notebook on its way to the server, and the server's revisions on their way back. */

import type { INotebookModel } from '@jupyterlab/notebook';
import { JSONExt, type PartialJSONObject } from '@lumino/coreutils';

import type { ManuscriptRequest, Revision, SettingsEdit } from '../api/protocol';
import { __ } from '../i18n';
import { applyEdits, inverse } from '../workspace/edits';

/** With the ids that an older format would leave out, and without the pictures that cells have drawn. */
export function documentOf(model: INotebookModel): ManuscriptRequest['document'] {
  const cells = Array.from(model.cells, cell => {
    const json = cell.toJSON();
    const outputs = JSON.stringify(json.outputs ?? [], (key, value: unknown) =>
      key.startsWith('image/') ? '' : value,
    );
    return { ...json, id: cell.id, outputs: JSON.parse(outputs) as unknown };
  });
  return { cells, metadata: model.metadata, nbformat: model.nbformat, nbformat_minor: model.nbformatMinor };
}

/** Makes all of it, or throws and makes none. */
export function applyRevision(model: INotebookModel, { edits, settings }: Revision): void {
  const holderOf = ({ cellId }: SettingsEdit) =>
    cellId === null ? model : Array.from(model.cells).find(cell => cell.id === cellId);
  for (const edit of settings) {
    const holder = holderOf(edit);
    const stands = holder
      ? JSONExt.deepEqual((holder.getMetadata(edit.key) ?? {}) as PartialJSONObject, edit.old as PartialJSONObject)
      : edits.some(({ new: cell }) => cell?.id === edit.cellId);
    if (!stands) {
      throw new Error(__('The cell has been edited or deleted since, so nothing was changed.'));
    }
  }
  applyEdits(model, edits);
  for (const edit of settings) {
    if (Object.keys(edit.new).length > 0) {
      holderOf(edit)?.setMetadata(edit.key, edit.new);
    } else {
      holderOf(edit)?.deleteMetadata(edit.key);
    }
  }
}

export function undoing({ edits, settings }: Revision): Revision {
  return { edits: inverse(edits), settings: settings.map(edit => ({ ...edit, old: edit.new, new: edit.old })) };
}
