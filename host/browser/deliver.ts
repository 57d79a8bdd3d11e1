import { hasCode, TabsightError } from '../../shared/failure.ts';
import type { Request } from '../../shared/protocol/messages.ts';
import { type CallOptions, DISCONNECTED, type Peer } from '../../shared/protocol/peer.ts';

/** A request that kills the host each time must not be sent for ever. */
const RESENDS = 5;

/**
 * Sends a request, and after each break of the link sends it again under the same id. The extension sees to it that
 * it is carried out only once.
 */
export async function deliver(
  first: Peer,
  given: Request,
  { signal, onProgress }: CallOptions,
  reconnect: () => Promise<Peer>,
): Promise<unknown> {
  const [request, firstSentAt] = [{ ...given }, Date.now()];
  const hear = (text: string, holdMs = 0): void => {
    request.deadline += holdMs;
    onProgress?.(text, holdMs || undefined);
  };
  for (let [peer, resends] = [first, 0]; ; resends++) {
    try {
      return await peer.forward(request, { signal, onProgress: hear });
    } catch (error) {
      if (!peer.closed || !hasCode(error, 'disconnected') || resends === RESENDS) throw error;
    }
    request.firstSentAt = firstSentAt;
    // Any other error would hide that the request may have been carried out in a browser that is still there.
    peer = await reconnect().catch((error) =>
      Promise.reject(signal?.aborted || hasCode(error, 'browser_gone') ? error : new TabsightError(DISCONNECTED)),
    );
  }
}
