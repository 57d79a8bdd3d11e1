import type { VNode } from 'preact';
import { useLoaded } from './use-task.ts';

export function SidePanelButton(): VNode | null {
  // Chrome opens the panel only within the click itself, so the window is looked up beforehand.
  const windowId = useLoaded(() => chrome.windows.getLastFocused({ windowTypes: ['normal'] }), []).value?.id;
  if (!chrome.sidePanel || document.documentElement.classList.contains('side')) return null;
  const open = (): unknown => windowId !== undefined && chrome.sidePanel.open({ windowId }).then(() => window.close());
  return (
    <button type="button" class="icon side-panel" title="Open in the side panel" onClick={open}>
      <svg width="18" height="18" viewBox="0 0 18 18" role="img" aria-label="Open in the side panel">
        <rect
          x="1.75"
          y="2.75"
          width="14.5"
          height="12.5"
          rx="2"
          fill="none"
          stroke="currentColor"
          stroke-width="1.5"
        />
        <path d="M11 3h5v12h-5z" fill="currentColor" />
      </svg>
    </button>
  );
}
