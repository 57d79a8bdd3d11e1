import { EXTENSION_ID } from '../../../shared/identity.ts';
import type { CdpEvent } from './cdp.ts';

/** The page script's isolated world in one frame, as the debugger knows it. */
export interface World {
  session?: string;
  contextId: number;
  documentId?: string;
  /** The nodes whose listeners the page script has been told of. */
  told: Set<number>;
}

export class Worlds {
  all: World[] = [];

  hear({ method, params, session }: CdpEvent): void {
    const drop = (gone: (world: World) => boolean): void => {
      this.all = this.all.filter((world) => !gone(world));
    };
    if (
      method === 'Runtime.executionContextCreated' &&
      params.context.origin === `chrome-extension://${EXTENSION_ID}`
    ) {
      this.all.push({ session, contextId: params.context.id, told: new Set() });
    } else if (method === 'Runtime.executionContextDestroyed')
      drop((world) => world.session === session && world.contextId === params.executionContextId);
    else if (method === 'Runtime.executionContextsCleared') drop((world) => world.session === session);
    else if (method === 'Target.detachedFromTarget') drop((world) => world.session === params.sessionId);
  }
}
