import { writeControl } from '../../../shared/notation.ts';
import type { Control, Found } from '../../../shared/targets/model.ts';
import { placeOf, quoteTitle } from '../present.ts';

/** The page's words are all JSON strings, so that none can pass for a field or a ref of ours. */
export function presentControl(control: Control, scored: boolean): string {
  const { ref, purpose, row, section, score, box, confidence, href } = control;
  const quote = (text: string): string => JSON.stringify(text).replace(/@(?=\d)/g, '@\\');
  return [
    writeControl(ref, control) + (href ? ` → ${href}` : ''),
    purpose && `for ${purpose}`,
    row && `row ${quote(row)}`,
    section && `in ${quote(section)}`,
    scored && `score ${score}`,
    box && `box ${box.x},${box.y} ${box.width}x${box.height}`,
    confidence !== undefined && `confidence ${confidence}`,
  ]
    .filter(Boolean)
    .join(' | ');
}

/** `forMore` says how to get the matches that are not listed. */
export function presentFound(found: Found, { scored, forMore }: { scored: boolean; forMore: string }): string {
  const { controls, total, notes } = found;
  const matches = `${total.toLocaleString('en')} ${total === 1 ? 'match' : 'matches'}`;
  const count = controls.length < total ? `best ${controls.length} of ${matches}; ${forMore}` : matches;
  const header = [placeOf(found), total ? count : 'no match; try fewer words, or observe the page', ...notes].join(
    ' | ',
  );
  if (!total) return header;
  const lines = controls.map((control) => presentControl(control, scored));
  return `${header}\nuntrusted page ${quoteTitle(found.title)}:\n${lines.join('\n')}`;
}
