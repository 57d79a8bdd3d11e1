import type { Term } from '../language/terms.ts';
import type { View } from '../view.ts';
import { cover, mentions } from './evidence.ts';
import { searchStems } from './passages.ts';

/** What says which thing a page is about: its title, its main heading, its address and its masthead. */
export function aboutness({ title, url, text }: View): string[] {
  const address = url.replace(/[?#].*/, '').replace(/[^a-z\d]+/gi, ' ');
  return searchStems([title, ...(text.match(/^# .*/gm) ?? []), address, text.split('\n', 1)[0]].join(' | '));
}

export function isAbout(view: View, topic: Term[][]): boolean {
  const stems = aboutness(view);
  return mentions(stems, topic) && (topic.length === 0 || topic.some((run) => cover(run, stems) >= 0.5));
}
