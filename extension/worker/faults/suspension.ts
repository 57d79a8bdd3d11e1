/** A caller that is cut off cannot cancel, so its session's work stands still until it is back or given up. */
const suspensions = new Map<string, Promise<unknown>>();

export const suspensionOf = (session: string): Promise<unknown> | undefined => suspensions.get(session);

/** Gives the function that ends it. */
export function suspend(session: string): () => void {
  const { promise, resolve } = Promise.withResolvers<void>();
  const all = Promise.all([suspensions.get(session), promise]).then(() => {
    if (suspensions.get(session) === all) suspensions.delete(session);
  });
  suspensions.set(session, all);
  return resolve;
}
