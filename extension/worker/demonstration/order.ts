/** Word of a click and of the navigation that it caused come by different ways, and the later may overtake. */
const HOLD_MS = 60;

let held: { at: number; run: () => void }[] = [];

/** Runs what happened up to a time, earliest first. */
export function release(until: number = Number.POSITIVE_INFINITY): void {
  const due = held.filter(({ at }) => at <= until).sort((a, b) => a.at - b.at);
  held = held.filter(({ at }) => at > until);
  for (const { run } of due) run();
}

export function inOrder(at: number, run: () => void): void {
  held.push({ at, run });
  setTimeout(release, HOLD_MS, at);
}
