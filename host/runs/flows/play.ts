import { fail } from '../../../shared/failure.ts';
import type { StepReport } from '../../../shared/flows.ts';
import { type Flow, slotsIn } from '../../skills/flow-format.ts';
import { afterUse } from '../../skills/health.ts';
import { skillFiles } from '../../skills/store.ts';
import type { Settings } from '../../store/setting-table.ts';
import type { RunContext } from '../context.ts';
import { isBreakage, type Replayed, replay } from '../replay/engine.ts';
import { bindFlow } from './bind.ts';
import { type Kept, secretsOf } from './store.ts';
import { fillAddress, planWithSlots, type Values } from './template.ts';

/** A flow that needs more repairs than this is another task by now. */
const MOST_REPAIRS = 4;

export interface PlayOptions {
  tab?: number;
  onStep?(report: StepReport): void | Promise<void>;
}

export async function requireSecrets(settings: Settings, flow: Flow): Promise<void> {
  const missing = (await secretsOf(settings, flow)).filter(({ isSet }) => !isSet);
  if (!missing.length) return;
  const commands = [...new Set(missing.map(({ command }) => `\`${command}\``))].join(' and ');
  const names = missing.map(({ name, origin }) => `${name} for ${origin}`).join(', ');
  fail('unknown_secret', `The flow needs the secret ${names}, so nothing was run.`, `Run ${commands}.`);
}

/** A fresh plan is taken only if the same values still choose its element. */
function mended(flow: Flow, { fresh }: Replayed, values: Values): Flow {
  const steps = flow.steps.map((step, index) => {
    const plans = fresh.flatMap(({ key, plan, ...place }) => {
      if (place.index !== index || !(key in step)) return [];
      const slots = slotsIn(Reflect.get(step, key));
      const own = planWithSlots(plan, new Map(slots.map((name) => [name, values.get(name) ?? ''])));
      return slotsIn(own).length === slots.length ? [[key, own]] : [];
    });
    return { ...step, ...Object.fromEntries(plans) };
  });
  return { ...flow, steps };
}

/** Counts a use. The flow itself changes only if it has not been saved anew meanwhile. */
async function report(settings: Settings, kept: Kept, worked: boolean, data?: Flow): Promise<void> {
  if (settings.incognito) return;
  await skillFiles(settings).change(kept.domain, (skills) =>
    skills.map((skill) =>
      skill.id === kept.id && skill.learnedAt === kept.learnedAt ? afterUse(skill, worked, data) : skill,
    ),
  );
}

/** Replays a flow once. Healed and repaired steps are kept, in `kept` too, only when every check has passed. */
export async function play(context: RunContext, kept: Kept, values: Values, options: PlayOptions): Promise<Replayed> {
  const { data: flow } = kept;
  const start = flow.start && fillAddress(flow.start, values);
  const { tab, onStep } = options;
  const replayed = await replay(context, bindFlow(flow, values), {
    tab,
    onStep,
    start,
    strict: true,
    repairs: MOST_REPAIRS,
  });
  const { error, fresh } = replayed;
  const data = !error && fresh.length ? mended(flow, replayed, values) : undefined;
  kept.data = data ?? flow;
  // What was done on the site must be reported, whether or not the store can be written.
  if (!error || isBreakage(error))
    await report(context.settings, kept, !error, data).catch(() =>
      context.onProgress?.('the skill could not be updated'),
    );
  return replayed;
}
