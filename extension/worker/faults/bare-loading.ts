import { holderOf } from '../tabs/leases.ts';
import type { Loading } from '../tabs/loading.ts';

interface Details {
  tabId: number;
  frameId: number;
  url: string;
  error?: string;
}

/** Follows the navigations of the tabs that the debugger cannot tell of. */
export function followBareTabs(): void {
  const { webNavigation: events } = chrome;
  const on = (event: { addListener(hear: (details: Details) => void): void }, change: Change): void =>
    event.addListener((details) => {
      const tab = details.frameId === 0 ? holderOf(details.tabId)?.tab : undefined;
      if (tab?.standIn) Object.assign(tab.loading, change(details, tab.loading));
    });
  const moved: Change = ({ url }, { moves }) => ({ url, moves: moves + 1, started: false });
  const arrived: Change = ({ url, error }, { commits }) => ({
    ...{ url, error, status: undefined, started: false },
    ...{ commits: commits + 1, parsedAt: error ? Date.now() : undefined, loaded: Boolean(error) },
  });
  on(events.onBeforeNavigate, () => ({ started: true }));
  on(events.onCommitted, arrived);
  on(events.onErrorOccurred, (details, loading) =>
    details.error === 'net::ERR_ABORTED' ? { started: false } : arrived(details, loading),
  );
  on(events.onDOMContentLoaded, () => ({ parsedAt: Date.now() }));
  on(events.onCompleted, (_details, { parsedAt = Date.now() }) => ({ parsedAt, loaded: true }));
  on(events.onHistoryStateUpdated, moved);
  on(events.onReferenceFragmentUpdated, moved);
}

type Change = (details: Details, loading: Loading) => Partial<Loading>;
