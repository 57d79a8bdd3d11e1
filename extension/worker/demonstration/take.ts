import { LIMITS } from '../../../shared/limits.ts';
import type { Gesture, Target } from '../../../shared/protocol/demonstration-calls.ts';
import { cleanAddress, cleanPlan, reveals, type Trace } from '../../../shared/secret-traces.ts';
import { type Demonstration, keepDemonstration } from './current.ts';
import { leaveTabs } from './pages.ts';
import { advance, type Happening, stepsOf } from './reduce.ts';

export function mapTargets(gesture: Gesture, change: (target: Target) => Target): Gesture {
  const onto = 'onto' in gesture && { onto: change(gesture.onto) };
  return 'target' in gesture && gesture.target ? { ...gesture, target: change(gesture.target), ...onto } : gesture;
}

/** A page may repeat a secret that was typed into an earlier one, of which its own recorder knows nothing. */
function withoutSecrets(happening: Happening, traces: Trace[]): Happening {
  const text = (said: string): string => (reveals(said, traces) ? '' : said);
  const clean = { ...happening, url: cleanAddress(happening.url, traces), title: text(happening.title) };
  if ('asked' in clean && clean.asked) clean.asked = cleanAddress(clean.asked, traces);
  if ('gesture' in clean)
    clean.gesture = mapTargets(clean.gesture, ({ id, plan }) => ({ id, plan: cleanPlan(plan, traces) }));
  if ('sighting' in clean) {
    const { title, appeared } = clean.sighting;
    clean.sighting = { ...clean.sighting, title: text(title), appeared: appeared.filter(text) };
  }
  return clean;
}

/** Adds what was heard to the demonstration, or ends its recording if there is no room for that. */
export async function take(demonstration: Demonstration, happening: Happening): Promise<void> {
  const drafts = advance(demonstration.drafts, withoutSecrets(happening, demonstration.traces));
  const fits = stepsOf(drafts).length <= LIMITS.flowSteps;
  const kept =
    fits &&
    (await keepDemonstration({ ...demonstration, drafts }).then(
      () => true,
      () => false,
    ));
  if (kept) return;
  await keepDemonstration({ ...demonstration, full: true });
  await leaveTabs(demonstration.tabs);
}
