import { distinctBy } from '../../../shared/collections.ts';
import { LIMITS } from '../../../shared/limits.ts';
import type { MapControl, PageMap, Region } from '../../../shared/page-map.ts';
import { measure, total } from '../../../shared/reading/records/measure.ts';
import { noiseAround } from '../../../shared/reading/records/noise.ts';
import { findPaging } from '../../../shared/reading/records/paging.ts';
import type { Control } from '../../../shared/reading/records/paging-controls.ts';
import { itemsOf } from '../../../shared/reading/regions/items.ts';
import { listingLinks } from '../../../shared/reading/regions/links.ts';
import { noiseRegions } from '../../../shared/reading/regions/regions.ts';
import {
  headingsIn,
  headingText,
  openingSentences,
  rankOf,
  sectionOf,
} from '../../../shared/reading/regions/sections.ts';
import { selectorOf } from '../../../shared/reading/selector.ts';
import { seenText } from '../../../shared/reading/snapshot.ts';
import { localeOf } from '../../../shared/reading/values/locale.ts';
import { clip } from '../../../shared/text.ts';
import { PageSkills, type SkillKey } from '../../skills/store.ts';
import { Chooser, type ChooserContext } from '../chooser.ts';
import type { Snapshot } from '../snapshot.ts';
import { analyse, type MapSkill, mapSkill, type Outline, recall } from './outline.ts';

const KEY: SkillKey = { kind: 'map', name: 'page' };
const MOST = { sections: 60, noise: 15, sentences: 4 };

const regionOf = (name: string, element: Element): Region => ({
  name,
  selector: selectorOf(element),
  chars: measure(element).chars,
});

const fillsPage = ({ main, sets: [set] }: Outline): boolean =>
  total(set?.records.flatMap(({ parts }) => parts) ?? [], 'chars') >= measure(main).chars / 3;

/** The headings of the main region's two highest ranks, without those of records. */
function sectionHeadings({ main, sets }: Outline): Element[] {
  const teasers = sets.flatMap(({ records }) =>
    records.filter(({ cells }) => cells.some(({ kind }) => kind === 'link')).flatMap(({ parts }) => parts),
  );
  const headings = headingsIn(main).filter(
    (heading) =>
      !noiseAround(heading, main) && !teasers.some((part) => part.contains(heading) && measure(part).chars < 1_000),
  );
  const ranks = [...new Set(headings.map(rankOf))]
    .filter((rank) => rank > 1 || headings.filter((each) => rankOf(each) === 1).length > 1)
    .sort();
  return headings.filter((heading) => ranks.slice(0, 2).includes(rankOf(heading))).slice(0, MOST.sections);
}

/** Each region is summed up by one of its own sentences: the first, or for the longest regions the model's pick. */
async function summarise(chunks: { region: Region; nodes: Node[] }[], chooser?: Chooser): Promise<void> {
  for (const { region, nodes } of chunks.toSorted((a, b) => b.region.chars - a.region.chars)) {
    const sentences = openingSentences(nodes, MOST.sentences);
    const question = `Which sentence best sums up the part named ${JSON.stringify(region.name)}?`;
    region.summary = sentences[(sentences.length > 1 ? await chooser?.choose(question, sentences) : 0) ?? 0];
  }
}

function pagingOf({ sets: [set] }: Outline, url: string): PageMap['paging'] {
  const { next, more, page, lastPage } = set ? findPaging(set, url) : {};
  const control = (each?: Control): MapControl | undefined =>
    each && { selector: selectorOf(each.element), url: each.url };
  return (next ?? more ?? page) ? { next: control(next), more: control(more), page, lastPage } : undefined;
}

async function draw(snapshot: Snapshot, outline: Outline, chooser?: Chooser): Promise<Omit<PageMap, 'modelCalls'>> {
  const { tab, url, title, document } = snapshot;
  const locale = localeOf(document, url);
  const main = regionOf('main', outline.main);
  const sections = sectionHeadings(outline).map((heading) => {
    const nodes = sectionOf(heading);
    const chars = nodes.map(seenText).join('').replace(/\s/g, '').length;
    return { region: { name: clip(headingText(heading), 100), selector: selectorOf(heading), chars } as Region, nodes };
  });
  const isListing = fillsPage(outline);
  await summarise([...(isListing ? [] : [{ region: main, nodes: [outline.main] }]), ...sections], chooser);
  // Beyond the page's own list, only what leads somewhere is an item.
  const all = outline.sets.flatMap((set, at) =>
    itemsOf(set, locale).filter((item) => item.url || (at === 0 && isListing && !set.recipe.headers)),
  );
  const items = distinctBy(all, (item) => (item.url ? `${item.url} ${item.title}` : item));
  const paging = pagingOf(outline, url);
  const noise = noiseRegions(document.body).filter(({ element }) => !element.contains(outline.main));
  return {
    tab,
    url,
    title,
    main,
    sections: sections.map(({ region }) => region),
    noise: noise.slice(0, MOST.noise).map(({ kind, element }) => regionOf(kind, element)),
    lists: outline.sets.map(({ title, recipe: { selector, headers }, records }) => ({
      title,
      selector,
      rows: records.length,
      headers: headers?.length ? headers : undefined,
    })),
    items,
    paging,
    listingLinks: listingLinks(
      document.body,
      url,
      new Set([paging?.next?.url, ...items.filter(({ article }) => article >= 0.3).map((item) => item.url)]),
    ),
  };
}

/** A page's map, by the site's skill if that still works. A stale skill is learned again at once. */
export async function mapPage(
  snapshot: Snapshot,
  { forceReanalyze }: { forceReanalyze?: boolean },
  context: ChooserContext,
): Promise<PageMap> {
  const skills = new PageSkills(context.settings, snapshot);
  const skill = await skills.find(KEY, mapSkill);
  const recalled = skill && !forceReanalyze ? recall(skill.data, snapshot, context.settings) : undefined;
  if (skill && !forceReanalyze) await skills.report(skill, recalled !== undefined);
  const chooser = new Chooser(LIMITS.mapModelCalls, context);
  const outline = recalled ?? (await analyse(snapshot, chooser));
  const map = await draw(snapshot, outline, recalled ? undefined : chooser);
  if (!recalled) {
    // A small table in an article is that article's own, and the next one would seem stale without it.
    const lists = fillsPage(outline) ? outline.sets.map(({ recipe }) => recipe) : [];
    await skills.learn(KEY, { main: map.main.selector, lists, listingLinks: map.listingLinks } satisfies MapSkill);
  }
  const notes = [...(chooser.failure ? [`the map is from structure alone: ${chooser.failure}`] : []), ...skills.notes];
  return {
    ...map,
    skill: recalled ? 'used' : skill ? 'relearned' : 'learned',
    modelCalls: chooser.calls,
    ...(notes.length > 0 && { notes }),
  };
}
