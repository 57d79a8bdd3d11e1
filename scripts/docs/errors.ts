import { describeFailure, FAILURE_CODES } from '../../shared/failure.ts';
import { code, fenced, page, table } from './markdown.ts';

export const errorsPage = (): string =>
  page(
    'Errors',
    'shared/failure.ts',
    'Every error has a code for programs to branch on, the cause, and the next step.',
    fenced('text', describeFailure({ code: 'covered', message: '<cause>', next: '<next step>' })),
    table(
      ['Door', 'How an error arrives'],
      [
        ['MCP', 'That line, as a result with `isError`; the server goes on'],
        ['Command line', 'That line on stderr, or `{"error": {code, message, next}}` on stdout with `--json`'],
        ['Library', 'A [result](library.md#results) with `success: false`; `openTools` rejects with a `TabsightError`'],
      ],
    ),
    "A page's own words are never part of the cause. They come last, marked untrusted, or in `evidence`.",
    '## Codes',
    table(
      ['Code', 'Meaning'],
      Object.entries(FAILURE_CODES).map(([name, meaning]) => [code(name), meaning]),
    ),
  );
