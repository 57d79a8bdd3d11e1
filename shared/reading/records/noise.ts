import { remembering } from '../../collections.ts';
import { lineage } from '../dom.ts';
import { measure } from './measure.ts';
import { namingOf } from './naming.ts';

interface Rule {
  /** Its role, or else its tag. */
  is?: RegExp;
  /** In its id or classes. */
  words: RegExp;
}

/** The parts of a page that are the same on every page of its site, or are no part of its subject. */
const NOISE = {
  consent: { words: /\b(?:cookies?|consent|gdpr|onetrust)\b/ },
  navigation: {
    is: /^(?:nav|navigation|menu|menubar|tablist)$/,
    words:
      /\b(?:nav|navbar|navigation|megamenu|(?:main|sub|top|mega|site|mobile|primary|dropdown) ?menu|breadcrumbs?)\b/,
  },
  header: { is: /^banner$/, words: /^header\b|\b(?:masthead|topbar|(?:site|global|main) header)\b/ },
  footer: { is: /^contentinfo$/, words: /^footer\b|\b(?:site|global|main|page) footer\b/ },
  sidebar: {
    is: /^(?:aside|complementary)$/,
    words: /(?<!\b(?:has|with|no|without) )\b(?:sidebar|facets?|filters|refinements?)\b/,
  },
  ads: { words: /\b(?:ads?|advert\w*|adsbygoogle|sponsored)\b/ },
  related: { words: /\b(?:related|recommend\w+|recently viewed|upsells?)\b/ },
  promotion: { words: /\b(?:newsletter|subscribe|share|sharing|social)\b/ },
  dialog: { is: /^(?:alert)?dialog$/, words: /\b(?:modal|popup)\b/ },
} satisfies Record<string, Rule>;

export type NoiseKind = keyof typeof NOISE;

const RULES = Object.entries(NOISE) as [NoiseKind, Rule][];
/** A wrapper of the whole page often has a class such as `layout-sidebar`. */
const MOST_OF_PAGE = 0.6;
/** A post's tags and categories are written into its classes. */
const isPost = (element: Element): boolean =>
  /(?:^| )(?:hentry|product)(?: |$)/.test(element.getAttribute('class') ?? '');

function classify(element: Element): NoiseKind | undefined {
  const tag = element.localName;
  const role = element.getAttribute('role') || tag;
  if (/^(?:body|html|article|main)$/.test(role) || isPost(element)) return undefined;
  if ((tag === 'header' || tag === 'footer') && !element.closest('article, main, section, li, blockquote')) return tag;
  const declared = RULES.find(([, { is }]) => is?.test(role));
  if (declared) return declared[0];
  const naming = namingOf(element);
  const named = naming ? RULES.find(([, { words }]) => words.test(naming)) : undefined;
  if (!named || element.querySelector('main, [role=main]')) return undefined;
  return measure(element).chars < MOST_OF_PAGE * measure(element.ownerDocument.body).chars ? named[0] : undefined;
}

export const noiseKind = remembering(classify, new WeakMap());

/** The outermost noise that an element lies in, if that is itself inside `root`. */
export const noiseAround = (element: Element, root: Element): NoiseKind | undefined =>
  lineage(element)
    .flatMap((each) => (noiseKind(each) && !each.contains(root) ? noiseKind(each) : []))
    .at(-1);
