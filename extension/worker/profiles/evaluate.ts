import { fail } from '../../../shared/failure.ts';
import { command, type Page } from '../work.ts';

/** Calls a function in a spare tab's page. It goes as text, so it can use only its argument and the page's globals. */
export async function evaluate<Argument, Result>(
  page: Page,
  run: (argument: Argument) => Result,
  argument: Argument,
): Promise<Awaited<Result>> {
  const expression = `(${run})(${JSON.stringify(argument)})`;
  const { result, exceptionDetails } = await command(page, 'Runtime.evaluate', {
    expression,
    awaitPromise: true,
    returnByValue: true,
  });
  if (exceptionDetails) fail('page_unreadable', 'The page refused to be read or written.', 'Try again.');
  return result.value;
}
