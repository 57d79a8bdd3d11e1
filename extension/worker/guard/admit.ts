import { z } from 'zod';
import { fail } from '../../../shared/failure.ts';
import { checkNesting } from '../../../shared/nesting.ts';
import type { Request } from '../../../shared/protocol/messages.ts';
import { METHODS, type Method, type Params } from '../../../shared/protocol/methods.ts';
import { isMove, parseWebUrl } from '../../../shared/urls.ts';

export type Admitted = { [Name in Method]: { method: Name; params: Params<Name> } }[Method];

/** The one way in. Clients check their arguments too, but only what is checked here holds for every client. */
export function admit({ method, params, deadline }: Request): Admitted {
  if (Date.now() >= deadline)
    fail('timeout', 'The request arrived after its deadline, so nothing was done.', 'Try again.');
  if (!Object.hasOwn(METHODS, method)) {
    fail(
      'version_mismatch',
      `The extension has no method ${JSON.stringify(method)}.`,
      'Run `tabsight setup`, then reload Tabsight at chrome://extensions.',
    );
  }
  checkNesting(params);
  const parsed = METHODS[method as Method].safeParse(params);
  if (!parsed.success) fail('invalid_argument', z.prettifyError(parsed.error), 'Correct the request.');
  const admitted = { method, params: parsed.data } as Admitted;
  if (admitted.method === 'navigate' && !isMove(admitted.params.url))
    admitted.params.url = parseWebUrl(admitted.params.url);
  return admitted;
}
