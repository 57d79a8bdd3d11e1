import type { Pick } from './1-pick.ts';
import { chooseValue } from './question.ts';
import type { Case } from './verdict.ts';

/** Phase 2: the picks of different chunks meet, and one stands for the whole page. Undefined if the model failed. */
export async function reconcile(matter: Case, picks: Pick[]): Promise<Pick | undefined> {
  const made = picks.filter(({ option }) => option);
  if (made.length < 2) return made[0] ?? picks[0];
  const among = made.flatMap(({ option }) => option ?? []);
  const choice = await chooseValue(matter, among);
  return choice && { ...choice, among };
}
