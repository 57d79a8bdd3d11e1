import { LIMIT_TABLE } from '../../shared/limits.ts';
import { code, page, table } from './markdown.ts';

export const limitsPage = (): string =>
  page(
    'Limits',
    'shared/limits.ts',
    'These are fixed. Time-outs and default budgets are [settings](settings.md).',
    table(
      ['Limit', 'Value', 'What it bounds'],
      Object.entries(LIMIT_TABLE).map(([name, [value, meaning]]) => [code(name), value.toLocaleString('en'), meaning]),
    ),
  );
