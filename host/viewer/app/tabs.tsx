import type { JSX } from 'preact';
import { useErrorBoundary, useState } from 'preact/hooks';
import { messageOf } from '../../../shared/failure.ts';
import { capital, counted } from '../../../shared/text.ts';
import { AllComments } from './comments/thread.tsx';
import { ConsolePane } from './panes/console.tsx';
import { DownloadsPane, downloadsOf } from './panes/downloads.tsx';
import { NetworkPane } from './panes/network.tsx';
import { isError } from './panes/requests.ts';
import { ScreenshotPane } from './panes/screenshot.tsx';
import { StepPane } from './panes/step.tsx';
import { TranscriptPane } from './panes/transcript.tsx';
import { VideoPane } from './panes/video.tsx';
import { Empty } from './parts.tsx';
import { placeAfter, useChosenInSight } from './roving.ts';
import type { View } from './view.ts';
import './panes/panes.css';

interface Tab {
  name: string;
  Pane(props: { view: View }): JSX.Element;
  count?: number;
  errors?: number;
  /** It stays when another is chosen, and so do its filters. */
  kept?: boolean;
}

function tabsOf({ run, feedback }: View): [Tab, ...Tab[]] {
  const comments = { name: 'comments', Pane: AllComments, count: feedback.comments.length };
  if (run.summary.kind === 'goal') return [{ name: 'notes', Pane: TranscriptPane }, comments];
  const [logged, asked] = [run.console.filter(({ level }) => level === 'error'), run.network.filter(isError)];
  return [
    { name: 'screenshot', Pane: ScreenshotPane },
    { name: 'video', Pane: VideoPane },
    { name: 'console', Pane: ConsolePane, count: run.console.length, errors: logged.length, kept: true },
    { name: 'network', Pane: NetworkPane, count: run.network.length, errors: asked.length, kept: true },
    { name: 'downloads', Pane: DownloadsPane, count: downloadsOf(run).length },
    { name: 'step', Pane: StepPane },
    { name: 'transcript', Pane: TranscriptPane },
    comments,
  ];
}

/** One pane that cannot draw what a damaged run holds leaves the others standing. */
function Guarded({ tab: { Pane }, view }: { tab: Tab; view: View }): JSX.Element {
  const [error, reset] = useErrorBoundary();
  if (!error) return <Pane view={view} />;
  return (
    <Empty title="This part of the run cannot be shown">
      <p>{messageOf(error)}</p>
      <button type="button" onClick={reset}>
        Try again
      </button>
    </Empty>
  );
}

export function Tabs({ view, tab: wanted }: { view: View; tab?: string }): JSX.Element {
  const tabs = tabsOf(view);
  const chosen = tabs.find(({ name }) => name === wanted) ?? tabs[0];
  const [seen] = useState(() => new Set<string>());
  seen.add(chosen.name);
  const list = useChosenInSight<HTMLDivElement>(chosen.name);
  const walk = (event: KeyboardEvent): void => {
    const next = tabs[placeAfter(event, tabs.indexOf(chosen), tabs.length) ?? -1];
    if (next) view.go({ tab: next.name });
  };
  return (
    <>
      <div class="tabs" role="tablist" aria-label="Evidence" ref={list}>
        {tabs.map(({ name, count, errors }) => (
          <button
            key={name}
            type="button"
            role="tab"
            id={`tab-${name}`}
            aria-controls={`pane-${name}`}
            aria-selected={name === chosen.name}
            tabIndex={name === chosen.name ? 0 : -1}
            onClick={() => view.go({ tab: name })}
            onKeyDown={walk}
          >
            {capital(name)}
            {count ? <span class="count">{count.toLocaleString('en')}</span> : null}
            {errors ? <span class="count errors">{counted(errors, 'error')}</span> : null}
          </button>
        ))}
      </div>
      {tabs.map((tab) => (
        <div
          key={tab.name}
          class="pane"
          role="tabpanel"
          id={`pane-${tab.name}`}
          aria-labelledby={`tab-${tab.name}`}
          // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
          tabIndex={0}
          hidden={tab !== chosen}
        >
          {(tab === chosen || (tab.kept && seen.has(tab.name))) && <Guarded tab={tab} view={view} />}
        </div>
      ))}
    </>
  );
}
