import type { VNode } from 'preact';
import { ActivityLog } from './activity.tsx';
import { ConnectionHelp } from './connection.tsx';
import { Goals } from './goals/goals.tsx';
import { History } from './goals/history.tsx';
import { Lending } from './lending.tsx';
import { ModelSetting } from './model-setting.tsx';
import { Settings } from './preferences.tsx';
import { Sites } from './sites.tsx';
import { Skills } from './skills/skills.tsx';
import { TabsInUse } from './tabs-in-use.tsx';
import { VIEW_NAMES, type ViewName, type ViewProps } from './use-worker.ts';

type View = (props: ViewProps) => VNode;

/** While the worker restarts, what was being typed or read stays where it is. */
const needingHost =
  (Shown: View): View =>
  (view) =>
    ['connected', 'connecting'].includes(view.state.connection.state) ? (
      <Shown {...view} />
    ) : (
      <ConnectionHelp {...view} />
    );

const HostedGoals = needingHost(Goals);

const Now: View = (view) => (
  <>
    {view.state.rules.ask === 'none' && (
      <section class="problem">
        <p>
          <b>All sites are allowed.</b> Agents open your signed-in sites without asking. Change this under Sites.
        </p>
      </section>
    )}
    <HostedGoals {...view} />
    {view.state.connection.state !== 'failed' && <Lending {...view} />}
    <TabsInUse sessions={view.state.sessions} connection={view.state.connection} send={view.send} />
  </>
);

const AllSettings: View = (view) => (
  <>
    <Settings {...view} />
    {view.state.connection.state === 'connected' && <ModelSetting call={view.call} />}
  </>
);

const VIEWS: Record<ViewName, View> = {
  Now,
  Skills: needingHost(Skills),
  History: needingHost(History),
  Sites,
  Activity: ActivityLog,
  Settings: AllSettings,
};

export function Views({ shown, ...view }: ViewProps & { shown: ViewName }): VNode {
  const Shown = VIEWS[shown];
  const atWork = view.state.job?.status === 'running' && shown !== 'Now';
  return (
    <>
      <nav aria-label="Views">
        {VIEW_NAMES.map((name) => (
          <button
            key={name}
            type="button"
            class={atWork && name === 'Now' ? 'at-work' : undefined}
            data-view={name}
            aria-current={name === shown ? 'page' : undefined}
            onClick={() => view.show(name)}
          >
            {name}
          </button>
        ))}
      </nav>
      <Shown {...view} />
    </>
  );
}
