import { tidy } from '../../text.ts';
import type { Finding } from './finding.ts';
import { type JsonNode, objectsIn } from './loose-json.ts';
import { ELSEWHERE, isLeftOver, isSubject, type Subject } from './subject.ts';
import { anyOf, wordsOf } from './words.ts';

const LONGEST_TEXT = 5_000;
/** Past this many values in a page's scripts, only those of the subject's own objects are kept. */
const MOST_EMBEDDED = 20_000;

/** Keys that only wrap a value, so that `brand: {name}` and `title: {runs: [{text}]}` go by the outer key. */
const WRAPPER = /^(?:\d+|name|@?value|text|simpleText|runs|content|amount|raw|formatted|rendered)$/;
/** Schema.org's types and properties that describe the site or other things. */
export const BESIDE_THE_SUBJECT = anyOf(
  'web ?site|organization|corporation|breadcrumb list|item list|item list element|site navigation element|image object',
  'is similar to|is part of|reviews?|publisher|potential action|shipping details|has merchant return policy',
);

const childOf = (node: JsonNode, key: RegExp): JsonNode | undefined =>
  node.children?.find((child) => key.test(child.key));
const firstText = (node: JsonNode | undefined): string | undefined =>
  node && (node.text ?? firstText(node.children?.[0]));
const typeOf = (node: JsonNode): string => firstText(childOf(node, /^@type$/))?.replace(/^.*[/:]/, '') ?? '';

/** Sites escape for HTML inside JSON, and leave markup in it. */
function plainText(text: string, script: Element): string {
  if (!/&#?\w+;|<\/?[a-z]/i.test(text)) return tidy(text);
  const holder = script.ownerDocument.createElement('div');
  holder.innerHTML = text.replace(/<\/?(?:p|br|li|div)\b/gi, ' $&');
  return tidy(holder.textContent);
}

/** What a name-and-value pair, or a counter of views or likes, calls its value. */
function pairName(node: JsonNode): string | undefined {
  const counted = childOf(node, /^interactionType$/);
  if (counted) return firstText(counted)?.replace(/^.*\//, '');
  return childOf(node, /^value$/) && childOf(node, /^(?:name|label|key)$/)?.text;
}

interface Trail {
  path: string[];
  label: string;
  context: string;
  weight: number;
}

function walk(node: JsonNode, trail: Trail, script: Element, subject: Subject, found: Finding[]): void {
  const source = isJsonLd(script) ? 'json-ld' : 'embedded-json';
  const { path, label, context } = trail;
  if (!node.children) {
    const isWanted = (node.text ?? '').length <= LONGEST_TEXT && (found.length < MOST_EMBEDDED || trail.weight > 0.7);
    const text = isWanted && plainText(node.text ?? '', script);
    if (text)
      found.push({
        text,
        quote: node.quote ?? text,
        source,
        label,
        context,
        weight: trail.weight,
        element: script,
        place: { path },
      });
    return;
  }
  const pair = pairName(node);
  const weight = pair ? trail.weight : weightOf(node, trail, source, subject);
  const around = `${wordsOf(path.slice(-2).join(' '))} ${wordsOf(typeOf(node))}`;
  for (const [place, child] of node.children.entries()) {
    const isPaired = pair && /^(?:value|userInteractionCount)$/.test(child.key);
    if (/^@(?!value)/.test(child.key) || (pair && !isPaired)) continue;
    const isWrapped =
      WRAPPER.test(child.key) &&
      (child.key !== 'name' || (path.length > 1 && !/^\d/.test(node.key)) || /^(?:author|brand|creator)$/.test(label));
    const childPair = node.isList && pairName(child);
    const aside =
      ELSEWHERE.test(wordsOf(child.key)) || (source === 'json-ld' && BESIDE_THE_SUBJECT.test(wordsOf(child.key)));
    const next = {
      // A pair is found again by its name, wherever it stands in its list.
      path: [...path, childPair || child.key],
      label: isPaired ? pair : isWrapped && label ? label : child.key,
      context: around,
      weight: weight * (aside && child.children ? 0.25 : 1) * (node.isList && place && !childPair ? 0.8 : 1),
    };
    walk(child, next, script, subject, found);
  }
}

/** An object that bears the page's title is the subject; one in a list that bears another is not. */
function weightOf(node: JsonNode, { weight }: Trail, source: string, subject: Subject): number {
  const name = firstText(childOf(node, /^(?:name|title|headline|product_?(?:name|title))$/i));
  if (!name || source === 'json-ld') return weight;
  if (isSubject(name, subject)) return Math.max(weight, weight < 0.2 ? 0.4 : 0.9);
  return /^\d/.test(node.key) && weight < 0.7 ? weight * 0.4 : weight;
}

const isJsonLd = (script: Element): boolean => /ld\+json/i.test(script.getAttribute('type') ?? '');

function itemsOf(node: JsonNode): JsonNode[] {
  const inner = node.isList ? node : childOf(node, /^@graph$/);
  if (inner) return inner.isList ? (inner.children ?? []).flatMap(itemsOf) : [inner];
  const main = childOf(node, /^mainEntity$/);
  if (!main?.children || main.isList) return [node];
  return [main, { ...node, children: node.children?.filter((child) => child !== main) }];
}

/** How much an item of JSON-LD or microdata is the page's subject, given the names of all items of its type. */
export function itemWeight(type: string, name: string, rivals: string[], subject: Subject): number {
  if (BESIDE_THE_SUBJECT.test(wordsOf(type))) return 0.25;
  if (rivals.length === 1 && /^(?:Product|Video)/.test(type) && isLeftOver(name, subject)) return 0.25;
  if (name && isSubject(name, subject)) return /Page$/.test(type) ? 0.8 : 1;
  if (rivals.length > 1 && name) return rivals.some((rival) => isSubject(rival, subject)) ? 0.2 : 0.5;
  return /^(?:Person|\w*Store|LocalBusiness|\w*Page)$/.test(type) ? 0.5 : 0.9;
}

/** An author or a brand may be only the `@id` of another item of the graph. */
function withNames(item: JsonNode, byId: Map<string | undefined, JsonNode>): JsonNode {
  function resolved(node: JsonNode): JsonNode {
    if (node.isList) return { ...node, children: node.children?.map(resolved) };
    const id = childOf(node, /^@id$/)?.text;
    const name = id && !childOf(node, /^name$/) && childOf(byId.get(id) ?? node, /^name$/);
    return name ? { ...node, children: [name] } : node;
  }
  return {
    ...item,
    children: item.children?.map((child) => (/^(?:author|brand)$/.test(child.key) ? resolved(child) : child)),
  };
}

export function jsonLdFindings(scripts: Element[], subject: Subject): Finding[] {
  const items = scripts.filter(isJsonLd).flatMap((script) => {
    const source = script.textContent ?? '';
    return objectsIn(source.includes('"') ? source : source.replaceAll('&quot;', '"'))
      .flatMap(itemsOf)
      .map((node) => ({
        script,
        node,
        type: typeOf(node),
        name: firstText(childOf(node, /^(?:name|headline)$/)) ?? '',
      }));
  });
  const byId = new Map(items.map(({ node }) => [childOf(node, /^@id$/)?.text, node]));
  const found: Finding[] = [];
  for (const { script, node, type, name } of items) {
    const rivals = items.filter((item) => item.type === type).map((item) => item.name);
    walk(
      withNames(node, byId),
      { path: [type], label: '', context: '', weight: itemWeight(type, name, rivals, subject) },
      script,
      subject,
      found,
    );
  }
  return found;
}

export function embeddedFindings(scripts: Element[], subject: Subject): Finding[] {
  const found: Finding[] = [];
  for (const script of scripts.filter((each) => !isJsonLd(each)))
    for (const node of objectsIn(script.textContent ?? ''))
      walk(node, { path: [node.key], label: '', context: '', weight: 0.55 }, script, subject, found);
  return found;
}
