/** Runs in the page's own world. Only a debugger is told of dialogs, so the calls that open one say how it was answered. */
export function announceDialogs(channel: string): void {
  const [tell, Told] = [dispatchEvent.bind(window), CustomEvent];
  // The wrappers that are already there answer for themselves.
  if (!tell(new Event(`${channel}-there`, { cancelable: true }))) return;
  const listening = new AbortController();
  const { signal } = listening;
  for (const name of ['alert', 'confirm', 'prompt'] as const) {
    const original = window[name];
    const wrapper = new Proxy(original, {
      apply(open, self, args) {
        const answer: unknown = Reflect.apply(open, self, args);
        const detail = { accepted: answer !== false && answer !== null, question: String(args[0]), answer };
        if (!signal.aborted) tell(new Told(channel, { detail }));
        return answer;
      },
    });
    Reflect.set(window, name, wrapper);
    signal.addEventListener('abort', () => window[name] === wrapper && Reflect.set(window, name, original));
  }
  addEventListener(`${channel}-there`, (event) => event.preventDefault(), { signal });
  addEventListener(`${channel}-end`, () => listening.abort(), { signal });
}
