import type { Admitted } from '../guard/admit.ts';
import type { Work } from '../work.ts';

/** Runs a request in a tab that the user may be using too. */
export const attend = <T>(_work: Work, _request: Admitted, run: () => Promise<T>): Promise<T> => run();

/** Called before each step of a batch. */
export async function yieldToUser(_work: Work): Promise<void> {}
