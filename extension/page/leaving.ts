/** Long enough for the navigation or the closing that follows; if neither does, the page has its warning back. */
const HOLD_MS = 3_000;

/**
 * Chrome brings a tab to the front to ask "Leave site?". So the page's handlers run now, on a stand-in event, and
 * the real one is kept from them. Says whether the page would have warned.
 */
export function allowLeaving(): boolean {
  const trial = document.createEvent('BeforeUnloadEvent');
  trial.initEvent('beforeunload', false, true);
  const warned = !dispatchEvent(trial) || Boolean(trial.returnValue);
  const signal = AbortSignal.timeout(HOLD_MS);
  addEventListener('beforeunload', (event) => event.stopImmediatePropagation(), { capture: true, signal });
  return warned;
}
