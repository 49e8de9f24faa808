import type { Notebook, OperationMessage } from '../api/protocol';
import type { Socket } from '../api/socket';
import { messageOf } from '../errors';
import type { Notebooks } from './notebooks';
import { snapshot } from './snapshot';

const IDLE_MS = 500;

/** Tell the server which notebooks this tab has, and do what it asks of them. */
export function serveOperations(socket: Socket, notebooks: Notebooks): void {
  let usedAt = performance.now();
  const announce = () => socket.send({ type: 'tabs', notebooks: notebooks.list(), idleMs: performance.now() - usedAt });
  const used = () => {
    if (performance.now() - usedAt > IDLE_MS) {
      usedAt = performance.now();
      announce();
    }
  };
  socket.opened.connect(announce);
  notebooks.changed.connect(announce);
  window.addEventListener('focus', used);
  ['pointerdown', 'keydown'].forEach(type => window.addEventListener(type, used, { capture: true }));

  socket.received.connect((_, message) => {
    if (message.type === 'operation') {
      const { id, operation } = message;
      perform(notebooks, operation).then(
        notebook => socket.send({ type: 'reply', id, notebook, error: null }),
        (error: unknown) => socket.send({ type: 'reply', id, notebook: null, error: messageOf(error) }),
      );
    }
  });
}

async function perform(notebooks: Notebooks, operation: OperationMessage['operation']): Promise<Notebook | null> {
  if (operation.op === 'open') {
    await notebooks.open(operation.path, operation.cellId);
    return null;
  }
  const panel = await notebooks.get(operation.path);
  switch (operation.op) {
    case 'apply':
      await notebooks.apply(panel, operation.edits);
      return null;
    case 'useKernel':
      await notebooks.useKernel(panel, operation.name);
      return null;
    case 'run':
      await notebooks.run(panel, operation.cellIds);
      return snapshot(panel.context.model, { outputs: true });
    case 'read':
      return snapshot(panel.context.model, { outputs: true });
  }
}
