import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { ActivityLog } from './activity.tsx';
import { ConnectionHelp } from './connection.tsx';
import { Lending } from './lending.tsx';
import { Settings } from './preferences.tsx';
import { Sites } from './sites.tsx';
import { TabsInUse } from './tabs-in-use.tsx';
import type { ViewProps } from './use-worker.ts';

const Now = ({ state, send }: ViewProps): VNode => (
  <>
    <ConnectionHelp connection={state.connection} send={send} />
    {state.rules.ask === 'none' && (
      <section class="problem">
        <p>
          <b>All sites are allowed.</b> Agents open your signed-in sites without asking. Change this under Sites.
        </p>
      </section>
    )}
    {state.connection.state !== 'failed' && <Lending state={state} send={send} />}
    <TabsInUse sessions={state.sessions} connection={state.connection} send={send} />
  </>
);

const VIEWS = { Now, Sites, Activity: ActivityLog, Settings };

export function Views({ state, send }: ViewProps): VNode {
  const [shown, show] = useState<keyof typeof VIEWS>('Now');
  const View = VIEWS[shown];
  return (
    <>
      <nav aria-label="Views">
        {(Object.keys(VIEWS) as (keyof typeof VIEWS)[]).map((name) => (
          <button
            key={name}
            type="button"
            data-view={name}
            aria-current={name === shown ? 'page' : undefined}
            onClick={() => show(name)}
          >
            {name}
          </button>
        ))}
      </nav>
      <View state={state} send={send} />
    </>
  );
}
