import type { CommentAnchor } from '../../../shared/test-runs.ts';

export function duration(ms: number): string {
  if (ms < 1_000) return `${Math.round(ms)} ms`;
  const seconds = Math.round(ms / 1_000);
  return seconds < 60 ? `${(ms / 1_000).toFixed(1)} s` : `${Math.floor(seconds / 60)} min ${seconds % 60} s`;
}

/** As a stopwatch shows it: `1:05.3`. */
export function clock(seconds: number): string {
  const tenths = Math.max(0, Math.round(seconds * 10));
  return `${Math.floor(tenths / 600)}:${((tenths % 600) / 10).toFixed(1).padStart(4, '0')}`;
}

export function size(bytes: number): string {
  if (bytes < 1_000) return `${bytes} B`;
  return bytes < 1e6 ? `${(bytes / 1e3).toFixed(1)} kB` : `${(bytes / 1e6).toFixed(1)} MB`;
}

export const percent = (share: number): string => `${Number((share * 100).toFixed(3))}%`;

const DATES = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });

export const dateOf = (time: string): string => (Number.isNaN(Date.parse(time)) ? time : DATES.format(new Date(time)));

export const withoutScheme = (url: string): string => url.replace(/^https?:\/\//, '');

export function describeAnchor(anchor: CommentAnchor): string {
  switch (anchor.on) {
    case 'verdict':
      return 'the verdict';
    case 'step':
      return `step ${anchor.step}`;
    case 'point':
      return `a point of step ${anchor.step}`;
    case 'video':
      return `the video at ${clock(anchor.seconds)}`;
    case 'element':
      return anchor.element;
  }
}

/** Every word of the filter is somewhere in the texts, in any case. */
export function matcher(filter: string): (...texts: unknown[]) => boolean {
  const words = filter.toLowerCase().match(/\S+/g);
  return (...texts) => {
    const all = words ? texts.join(' ').toLowerCase() : '';
    return words?.every((word) => all.includes(word)) ?? true;
  };
}
