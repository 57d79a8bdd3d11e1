import { countTokens } from 'gpt-tokenizer/encoding/o200k_base';

export const tokensOf = (text: string): number => countTokens(text, { disallowedSpecial: new Set() });

export function median(values: number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[Math.floor((sorted.length - 1) / 2)] + sorted[Math.floor(sorted.length / 2)]) / 2;
}

export async function timed(work: () => Promise<string>): Promise<{ text: string; ms: number }> {
  const start = performance.now();
  const text = await work();
  return { text, ms: performance.now() - start };
}

/** Every runner has its turn in each round, so that a slow spell of the machine falls on all alike. */
export async function interleave<Runner, Result>(
  runners: Runner[],
  rounds: number,
  run: (runner: Runner) => Promise<Result>,
): Promise<Result[][]> {
  const results: Result[][] = runners.map(() => []);
  for (let round = 0; round < rounds; round++) {
    for (const [index, runner] of runners.entries()) results[index].push(await run(runner));
  }
  return results;
}

export function printTable(head: string[], rows: (string | number | undefined)[][]): void {
  const cell = (value: string | number | undefined): string =>
    typeof value === 'number' ? Math.round(value).toLocaleString('en') : (value ?? '–');
  const lines = [head, head.map(() => '---'), ...rows.map((row) => row.map(cell))];
  console.log(`${lines.map((line) => `| ${line.join(' | ')} |`).join('\n')}\n`);
}
