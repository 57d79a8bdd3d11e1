/** Small pieces that several parts of the page use. */

import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Failure } from '../../../shared/failure.ts';
import type { TestStatus } from '../../../shared/test-runs.ts';
import { capital } from '../../../shared/text.ts';
import { isWebUrl } from '../../../shared/urls.ts';
import { type Go, hrefOf } from './place.ts';

interface Holding {
  children?: ComponentChildren;
}

const ICONS = {
  passed: 'M3.5 8.5l3 3 6-7',
  failed: 'M4 4l8 8M12 4l-8 8',
  interrupted: 'M6 4v8M10 4v8',
  running: 'M8 3a5 5 0 1 1-5 5',
  action: 'M4 2.5v10l3-2.5 1.8 3.8 1.6-.8-1.8-3.7H12z',
  comment: 'M2.5 3h11v8h-6l-3 2.5V11h-2z',
  download: 'M8 2.5v8M4.5 7.5L8 11l3.5-3.5M3 13.5h10',
  warning: 'M8 2.5l6 11H2zM8 7v2.5M8 11.5v.1',
};

/** With no `label` it is decoration. */
export const Icon = ({ name, label }: { name: keyof typeof ICONS; label?: string }): JSX.Element => (
  <svg class={`icon is-${name}`} viewBox="0 0 16 16" role="img" aria-label={label} aria-hidden={!label}>
    <path d={ICONS[name]} />
  </svg>
);

export const Status = ({ status }: { status: TestStatus }): JSX.Element => (
  <span class={`status ${status}`}>
    <Icon name={status} />
    {capital(status)}
  </span>
);

/** To a run, or with none to the list. It is a real link, so it can also be opened in another tab. */
export function Link({ go, run, children }: { go: Go; run?: string } & Holding): JSX.Element {
  const follow = (event: MouseEvent): void => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    go({ run });
  };
  return (
    <a href={hrefOf({ run })} onClick={follow}>
      {children}
    </a>
  );
}

/** A recorded address, which is a link only if it is http or https. */
export const Address = ({ url }: { url: string }): JSX.Element =>
  isWebUrl(url) ? (
    <a class="address" href={url} target="_blank" rel="noreferrer">
      {url}
    </a>
  ) : (
    <span class="address">{url}</span>
  );

/** Those with no value are left out. */
export const Facts = ({ facts }: { facts: Record<string, ComponentChildren> }): JSX.Element => (
  <dl class="facts">
    {Object.entries(facts)
      .filter(([, value]) => value !== undefined && value !== false)
      .map(([name, value]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{value}</dd>
        </div>
      ))}
  </dl>
);

export const Empty = ({ title, children }: { title: string } & Holding): JSX.Element => (
  <div class="empty">
    <h2>{title}</h2>
    {children}
  </div>
);

/** Our own words, in which backticks mark a command. */
const withCode = (words: string): ComponentChildren =>
  words.split('`').map((part, at) => (at % 2 ? <code key={at}>{part}</code> : part));

export const Trouble = ({ failure, alert }: { failure: Failure; alert?: boolean }): JSX.Element => (
  <div class="trouble" role={alert ? 'alert' : undefined}>
    <strong>{failure.message}</strong> {withCode(failure.next)}
    {failure.evidence && <pre>{failure.evidence}</pre>}
  </div>
);

interface Setting<Value> {
  label: string;
  value: Value;
  set(value: Value): void;
}

export const Filter = ({ label, value, set }: Setting<string>): JSX.Element => (
  <input
    type="search"
    aria-label={label}
    placeholder={label}
    value={value}
    onInput={(event) => set(event.currentTarget.value)}
  />
);

export const Toggle = ({ label, value, set }: Setting<boolean>): JSX.Element => (
  <label class="toggle">
    <input type="checkbox" checked={value} onChange={(event) => set(event.currentTarget.checked)} />
    {label}
  </label>
);

export const Choice = ({ label, value, set, among }: Setting<string> & { among: string[] }): JSX.Element => (
  <fieldset class="choice" aria-label={label}>
    {among.map((each) => (
      <button key={each} type="button" aria-pressed={each === value} onClick={() => set(each)}>
        {each}
      </button>
    ))}
  </fieldset>
);

const PORTION = 300;

/** The first part of a long list, and a button for the next. */
export function usePortion<Item>(items: Item[]): [Item[], ComponentChildren] {
  const [count, setCount] = useState(PORTION);
  const more = items.length > count && (
    <button type="button" class="more" onClick={() => setCount(count * 3)}>
      Show more ({(items.length - count).toLocaleString('en')} left)
    </button>
  );
  return [items.slice(0, count), more];
}
