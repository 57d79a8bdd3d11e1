/** The user lends one of their tabs: to the given session, or else to the next one that asks for `tab: "current"`. */
export async function lendTab(_tabId: number, _session?: string): Promise<void> {}

/** Ends a loan or withdraws an offer, or takes one of the agent's own tabs from it. The tab stays open. */
export async function takeBack(_tabId: number): Promise<void> {}

/** Chrome's id of the tab that is on offer, if one is. */
export const offeredTab = (): number | undefined => undefined;
