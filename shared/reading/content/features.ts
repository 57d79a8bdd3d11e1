import { wordSet } from '../../collections.ts';
import { declaredKinds, declaredShares, triplesOf } from './declared.ts';
import { listTraits } from './lists.ts';
import { type Block, lineageOf, type Region, share, summing, type Tally, wordsIn } from './outline.ts';
import { type Page, type Placed, RINGS } from './setting.ts';

/** The numbers that describe a block to the trees. Any change here needs `npm run train:content`. */

const TAGS = ['p', 'li', 'div', 'table', 'pre', 'td', 'figcaption'].map((tag) => `<${tag}`);

/** Kinds of region, by the names that pages give them. */
const KINDS = [
  '<main main',
  '<article article entry post story',
  'content body text prose rich markdown',
  '<nav nav navigation navbar menu dropdown submenu megamenu',
  '<footer footer contentinfo copyright',
  '<header header masthead banner',
  '<aside aside sidebar complementary rail',
  '<fieldset form search newsletter subscribe signup login',
  '<dialog dialog modal popup drawer overlay cookie cookies consent cart minicart',
  'comment comments reply replies respond answer message thread topic',
  'review reviews rating testimonial testimonials',
  'related recommended recommendations similar popular trending recent latest upsell more',
  'share social sharing tags breadcrumb breadcrumbs pagination toc',
  'author byline meta date user username signature bio',
  'ad ads advert advertisement promo sponsor cta',
  'filter filters facet facets sort refinement',
  'product products price',
  'description details specs specifications features overview summary',
  'faq accordion tab tabs tabpanel',
  'card item tile teaser result results listing',
  'slider carousel swiper slide slick gallery',
  'hidden sr mobile visually tooltip',
  '<figure caption',
  '<blockquote quote',
  '<ul <ol <dl',
].map(wordSet);
const FAR = 30;

/** For each region and kind, how many levels up the nearest region of that kind is. */
function kindDistances(regions: Region[]): Map<Region | undefined, number[]> {
  const distances = new Map<Region | undefined, number[]>();
  for (const region of regions) {
    const outer = distances.get(region.parent);
    const distanceTo = (kind: Set<string>, index: number): number => {
      if (region.names.some((name) => kind.has(name))) return 0;
      return Math.min((outer?.[index] ?? FAR) + 1, FAR);
    };
    distances.set(region, KINDS.map(distanceTo));
  }
  return distances;
}

const makeup = (tally: Tally): number[] => [
  tally.size,
  share(tally.linked, tally.size),
  share(tally.prose, tally.size),
  share(tally.inArticle, tally.size),
];

function wording({ text, size, bold, onButtons }: Block): number[] {
  const count = (pattern: RegExp): number => text.match(pattern)?.length ?? 0;
  return [
    share(text.length, size),
    share(bold, size),
    share(onButtons, size),
    share(count(/\d/g), text.length),
    share(count(/\p{Lu}/gu), text.length),
    share(count(/[,，、]/g), size),
    count(/[.!?](?: |$)|[。！？]/g),
    count(/[{}<>=|©]/g),
    ...[/[.!。！]["”]?$/, /[?？]$/, /[:：]$/, /(?:…|\.\.\.)\]?$/].map((ending) => Number(ending.test(text))),
  ];
}

/** How often each block's text is on the page, how often before it, and how much of its phrasing came before. */
function repetitions(blocks: Block[], triplesIn: string[][]): number[][] {
  const [totals, phrases] = [new Map<string, number>(), new Set<string>()];
  const earlier = blocks.map(({ text }) => {
    const count = totals.get(text) ?? 0;
    totals.set(text, count + 1);
    return count;
  });
  return blocks.map(({ text }, index) => {
    const triples = triplesIn[index] ?? [];
    const known = triples.filter((triple) => phrases.has(triple)).length;
    for (const triple of triples) phrases.add(triple);
    return [totals.get(text) ?? 1, earlier[index] ?? 0, share(known, triples.length)];
  });
}

/** How much of a block is on the page's subject, by the longer words of a text that states it. */
function likeness(subject: string): (words: string[]) => number {
  const wanted = new Set(wordsIn(subject).filter((word) => word.length > 3));
  return (words) => share(words.filter((word) => wanted.has(word)).length, words.length);
}

function pathTotals(blocks: Placed[]): Map<number, { count: number; size: number; linked: number }> {
  const totals = new Map<number, { count: number; size: number; linked: number }>();
  for (const { path, size, linked } of blocks) {
    const total = totals.get(path) ?? { count: 0, size: 0, linked: 0 };
    totals.set(path, { count: total.count + 1, size: total.size + size, linked: total.linked + linked });
  }
  return totals;
}

export function featuresOf(page: Page): number[][] {
  const { blocks, regions, body, standings } = page;
  const document = body.element.ownerDocument;
  const words = blocks.map(({ text }) => wordsIn(text));
  const likeTitle = words.map(likeness(document.querySelector('title')?.textContent ?? ''));
  const likeSummary = words.map(
    likeness(document.querySelector('meta[name=description]')?.getAttribute('content') ?? ''),
  );
  const phrases = words.map((own) => triplesOf(own.slice(0, 30)));
  const [distances, repeats, paths] = [kindDistances(regions), repetitions(blocks, phrases), pathTotals(blocks)];
  const sizeIn = summing(blocks.map(({ size }) => size));
  const proseIn = summing(blocks.map(({ prose }) => prose));
  const linkedIn = summing(blocks.map(({ linked }) => linked));
  const subjectIn = summing(blocks.map(({ size }, index) => size * (likeTitle[index] ?? 0)));
  const repeatedIn = summing(blocks.map(({ size }, index) => size * (repeats[index]?.[2] ?? 0)));

  const declared = declaredShares(document, phrases);
  const declaredIn = summing(blocks.map(({ size }, index) => size * (declared[index] ?? 0)));

  const headlineRank = (index: number): number => (blocks[index]?.level === 1 ? 2 : 0) + (likeTitle[index] ?? 0);
  const headings = blocks.flatMap(({ level, size }, index) => (level && size ? [index] : []));
  const headline = headings.reduce(
    (best, index) => (headlineRank(index) > headlineRank(best) ? index : best),
    headings[0] ?? 0,
  );
  const holdsHeadline = (region: Region): boolean => region.start <= headline && headline < region.end;

  const ofLists = listTraits(page, headline);

  const sizeOfKind = (kind: number): number =>
    blocks.reduce((sum, { region, size }) => sum + ((distances.get(region)?.[kind] ?? FAR) < FAR ? size : 0), 0);
  const ofPage = [
    ...makeup(body),
    body.prose,
    body.inArticle,
    share(body.prices, blocks.length),
    ...declaredKinds(document),
    ...['<main', '<article', 'comment', 'product'].map((name) =>
      share(sizeOfKind(KINDS.findIndex((kind) => kind.has(name))), body.size),
    ),
  ];

  const ofRegion = new Map(
    regions.map((region) => {
      const { start, end, size } = region;
      const counts = [region.images, region.controls, region.headings, region.prices];
      const traits = [
        ...makeup(region),
        ...counts.map((count) => share(count, end - start)),
        share(size, end - start),
        share(region.prose, body.prose),
        share(subjectIn(start, end), size),
        share(repeatedIn(start, end), size),
        share(declaredIn(start, end), size),
        standings.get(region)?.twins ?? 1,
        Number(holdsHeadline(region)),
      ];
      return [region, traits];
    }),
  );

  const ofStretch = (start: number, end: number): number[] => {
    const size = sizeIn(start, end);
    return [size, share(linkedIn(start, end), size)];
  };

  return blocks.map((block, index) => {
    const { region, rings, item } = block;
    const { count = 1, size = 0, linked = 0 } = paths.get(block.path) ?? {};
    const shared = lineageOf(region).find(holdsHeadline) ?? body;
    const own = [
      ...makeup(block),
      ...wording(block),
      ...[block.level, block.links, block.images, block.controls, block.prices, block.twins],
      ...[TAGS.indexOf(region.names[0] ?? ''), likeTitle[index] ?? 0, likeSummary[index] ?? 0, declared[index] ?? 0],
    ];
    const place = [
      region.depth,
      share(index, blocks.length),
      share(sizeIn(0, index), body.size),
      share(proseIn(0, index), body.prose),
      proseIn(index + 1, blocks.length),
      index - headline,
      proseIn(headline, index),
      declaredIn(0, index),
      declaredIn(index + 1, blocks.length),
      region.depth - shared.depth,
      share(shared.size, body.size),
      block.heading?.level ?? 0,
    ];
    const peers = [count, share(size, count), share(size, body.size), share(linked, size)];
    const ofItem = item
      ? [
          standings.get(item)?.twins ?? 0,
          item.size,
          share(item.linked, item.size),
          item.prices,
          item.images,
          index - item.start,
        ]
      : [0, 0, 0, 0, 0, 0];
    const neighbours = [1, 5].flatMap((reach) => [
      ...ofStretch(index - reach, index),
      ...ofStretch(index + 1, index + 1 + reach),
    ]);
    const around = Array.from({ length: RINGS }, (_, ring) => ofRegion.get(rings[ring] ?? body) ?? []);
    return own.concat(
      place,
      peers,
      ofItem,
      ofLists[index] ?? [],
      neighbours,
      repeats[index] ?? [],
      distances.get(region) ?? [],
      ofPage,
      ...around,
    );
  });
}
