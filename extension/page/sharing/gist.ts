import { countWords, tidy } from '../../../shared/text.ts';
import { childrenOf, isElement } from '../tree.ts';

/** All that a short page or dialog shows, without the site's navigation and small print. */
export interface Gist {
  text: string;
  headings: string[];
  /** What its buttons and links say. */
  choices: string[];
  fields: HTMLInputElement[];
}

/** More than this is content, whatever stands beside it. */
const MOST_WORDS = 120;
const MOST_ELEMENTS = 600;
const ASIDE =
  'script, style, select, svg, nav, footer, body > header, [role=navigation], [role=contentinfo], [role=banner], div[id*=cookie i], div[id*=consent i], div[id^=onetrust]';

/** Undefined as soon as there is too much, so an ordinary page costs little. */
export function gistOf(root: Element): Gist | undefined {
  const gist: Gist = { text: '', headings: [], choices: [], fields: [] };
  let [words, elements] = [0, 0];
  const take = (node: Node): boolean => {
    if (node instanceof Text) {
      // Chinese and Japanese have no spaces to count words by.
      words += countWords(node.data) + (node.data.match(/[\u3040-\u9fff]/g)?.length ?? 0) / 2;
      gist.text += ` ${node.data}`;
      return words <= MOST_WORDS;
    }
    if (!isElement(node) || node.matches(ASIDE)) return true;
    if (!node.checkVisibility({ visibilityProperty: true }) && getComputedStyle(node).display !== 'contents')
      return true;
    const from = gist.text.length;
    if (++elements > MOST_ELEMENTS || !childrenOf(node).every(take)) return false;
    if (node instanceof HTMLInputElement) {
      if (/^(?:text|email|tel|number|password)$/.test(node.type)) gist.fields.push(node);
      else if (/^(?:submit|button)$/.test(node.type)) gist.choices.push(node.value);
    } else if (node.matches('h1, h2, h3, legend, [role=heading]')) gist.headings.push(tidy(gist.text.slice(from)));
    else if (node.matches('button, a[href], [role=button]')) gist.choices.push(tidy(gist.text.slice(from)));
    return true;
  };
  return take(root) ? { ...gist, text: tidy(gist.text) } : undefined;
}
