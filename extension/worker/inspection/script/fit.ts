import { clip, tidy } from '../../../../shared/text.ts';
import { estimateTokens } from '../../../../shared/tokens.ts';

const NODE_CHARS = 200;

const isRecord = (value: unknown): value is Record<string, unknown> => typeof value === 'object' && value !== null;

/** Masks plain data, and only then shortens its nodes, so that no cut leaves part of a secret. */
export function masked(value: unknown, mask: (text: string) => string): unknown {
  if (typeof value === 'string') return mask(value);
  if (typeof value === 'number')
    return /^\d+$/.test(String(value)) && mask(String(value)) !== String(value) ? mask(String(value)) : value;
  if (Array.isArray(value)) return value.map((item) => masked(item, mask));
  if (!isRecord(value)) return value;
  const fields = Object.fromEntries(Object.entries(value).map(([name, item]) => [mask(name), masked(item, mask)]));
  if (typeof fields.node !== 'string' || !fields.node.startsWith('<')) return fields;
  const text = typeof fields.text === 'string' ? clip(tidy(fields.text), NODE_CHARS) : fields.text;
  return { ...fields, node: clip(fields.node, 2 * NODE_CHARS), text };
}

/** As much of some plain data as the budget takes, from its start, with a mark wherever it was cut. */
export function fit(root: unknown, budget: number): { value: unknown; cut: boolean } {
  let [left, cut] = [budget, false];
  function take(value: unknown): unknown {
    if (!isRecord(value)) {
      const [room, cost] = [Math.max(left, 0), estimateTokens(JSON.stringify(value ?? null)) + 1];
      left -= cost;
      if (typeof value !== 'string' || cost <= room) return value;
      cut = true;
      return clip(value, Math.floor((value.length * room) / cost));
    }
    const all = Object.entries(value);
    const kept: [string, unknown][] = [];
    for (const [name, item] of all) {
      if (left <= 0) break;
      left -= Array.isArray(value) ? 1 : estimateTokens(name) + 2;
      kept.push([name, take(item)]);
    }
    cut ||= kept.length < all.length;
    if (Array.isArray(value)) return [...kept.map(([, item]) => item), ...(kept.length < all.length ? ['…'] : [])];
    return Object.fromEntries(kept.length < all.length ? [...kept, ['…', '…']] : kept);
  }
  const value = take(root);
  return { value, cut };
}
