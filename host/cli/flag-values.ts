import { InvalidArgumentError } from 'commander';

export function parsePort(typed: string): number {
  if (/^\d+$/.test(typed) && Number(typed) <= 65_535) return Number(typed);
  throw new InvalidArgumentError('Give a number from 0 to 65535.');
}

export function wholeNumber(given: string): number {
  if (!/^\d+$/.test(given.trim())) throw new InvalidArgumentError('Give a whole number, such as 10.');
  return Number(given);
}

/** For a flag that may be given several times. */
export const repeated = (next: string, earlier: string[] = []): string[] => [...earlier, next];
