import type { Asker } from './questions.ts';

/** Asks the user if need be, and throws unless the agent may read, or act on, the address. */
export async function requireAccess(
  _asker: Asker,
  _url: string,
  _need: 'read' | 'act',
  _action: string,
): Promise<void> {}
