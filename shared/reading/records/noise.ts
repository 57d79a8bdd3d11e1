import { lineage, measure, namingOf } from './measure.ts';

/** The parts of a page that are the same on every page of its site, or are no part of its subject. */
const NOISE = {
  consent: { words: /\b(?:cookies?|consent|gdpr|onetrust)\b/ },
  navigation: {
    is: 'nav, menu, [role=navigation], [role=menu], [role=menubar], [role=tablist]',
    words:
      /\b(?:nav|navbar|navigation|megamenu|(?:main|sub|top|mega|site|mobile|primary|dropdown) ?menu|breadcrumbs?)\b/,
  },
  header: { is: '[role=banner]', words: /^header\b|\b(?:masthead|topbar|(?:site|global|main) header)\b/ },
  footer: { is: '[role=contentinfo]', words: /^footer\b|\b(?:site|global|main|page) footer\b/ },
  sidebar: {
    is: 'aside, [role=complementary]',
    words: /(?<!\b(?:has|with|no|without) )\b(?:sidebar|facets?|filters)\b/,
  },
  ads: { words: /\b(?:ads?|advert\w*|adsbygoogle|sponsored)\b/ },
  related: { words: /\b(?:related|recommend\w+|recently viewed|upsells?)\b/ },
  promotion: { words: /\b(?:newsletter|subscribe|share|sharing|social)\b/ },
  dialog: { is: 'dialog, [role=dialog], [role=alertdialog]', words: /\b(?:modal|popup)\b/ },
} satisfies Record<string, { is?: string; words: RegExp }>;

export type NoiseKind = keyof typeof NOISE;

const RULES = Object.entries(NOISE) as [NoiseKind, { is?: string; words: RegExp }][];
/** A wrapper of the whole page often has a class such as `layout-sidebar`. */
const MOST_OF_PAGE = 0.6;
/** A post's tags and categories are written into its classes. */
const POST = 'article, main, [role=main], .hentry, .product';
const kinds = new WeakMap<Element, NoiseKind | undefined>();

function classify(element: Element): NoiseKind | undefined {
  const tag = element.localName;
  if (tag === 'body' || tag === 'html' || element.matches(POST)) return undefined;
  if ((tag === 'header' || tag === 'footer') && !element.closest('article, main, section, li, blockquote')) return tag;
  const declared = RULES.find(([, { is }]) => is && element.matches(is));
  if (declared) return declared[0];
  const naming = namingOf(element);
  const named = naming ? RULES.find(([, { words }]) => words.test(naming)) : undefined;
  if (!named || element.querySelector('main, [role=main]')) return undefined;
  return measure(element).chars < MOST_OF_PAGE * measure(element.ownerDocument.body).chars ? named[0] : undefined;
}

export function noiseKind(element: Element): NoiseKind | undefined {
  if (!kinds.has(element)) kinds.set(element, classify(element));
  return kinds.get(element);
}

/** Whether an element lies in noise that is itself inside `root`. */
export const inNoise = (element: Element, root: Element): boolean =>
  lineage(element).some((each) => noiseKind(each) && !each.contains(root));
