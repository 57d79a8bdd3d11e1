import type { Step } from '../../../shared/tools/step.ts';
import type { Work } from '../work.ts';
import type { Admitted } from './admit.ts';

export const underSiteRules = <T>(_work: Work, _request: Admitted, run: () => Promise<T>): Promise<T> => run();

export async function guardStep(_work: Work, _step: Step): Promise<void> {}
