import { dropUnseen } from '../unseen.ts';

/** A mark notes where a control falls in written content, so that each part can list its own controls. */

export const REF_ATTRIBUTE = 'data-agent-id';

export interface Marked {
  content: string;
  /** In order of place. */
  marks: { ref: number; at: number }[];
}

// biome-ignore-start lint/suspicious/noControlCharactersInRegex: marks are made of characters that pages do not show
const MARK = /\x01(\d+)\x02/g;
const MARK_CHARACTERS = /[\x01\x02]/g;
const LINE_OF_MARKS = /^(?: *\x01\d+\x02)+\s*\n/gm;
// biome-ignore-end lint/suspicious/noControlCharactersInRegex: as above

/** Without these characters a page can forge no mark, command no terminal and hide no words in tag characters. */
export const printable = (text: string): string =>
  /[^\t\n -~]/.test(text) ? dropUnseen(text.replace(MARK_CHARACTERS, '')).replace(/[\v\x85\u2028\u2029]/g, ' ') : text;

export const markOf = (ref: number | string | null | undefined): string => (ref ? `\x01${ref}\x02` : '');

export const withoutMarks = (text: string): string => text.replace(MARK, '');

/** A control that shows no words must not leave an empty line behind. */
export const closeUpMarks = (text: string): string => text.replace(LINE_OF_MARKS, (line) => line.replace(/\s/g, ''));

export function takeMarks(written: string): Marked {
  const marks: Marked['marks'] = [];
  let taken = 0;
  const content = written.replace(MARK, (mark: string, ref: string, at: number) => {
    marks.push({ ref: Number(ref), at: at - taken });
    taken += mark.length;
    return '';
  });
  return { content, marks };
}
