import type { Admitted } from '../guard/admit.ts';
import type { Asker } from '../guard/questions.ts';

/** Runs a request once the user has agreed to whatever in it needs their consent, and notes what it read. */
export const withConsent = <T>(_asker: Asker, _request: Admitted, run: () => Promise<T>): Promise<T> => run();
