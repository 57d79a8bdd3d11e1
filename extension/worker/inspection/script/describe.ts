/**
 * Runs in the page, under the same check as the script, since reading a value can run its getters. It gives plain
 * data as JSON text, with about `maxChars` of it at most. It travels as text, so it can use nothing outside itself.
 */
export function describe(root: unknown, maxChars: number): string {
  // The engine lets a nested function change an object that the script made, but not always an outer variable.
  const room = { left: maxChars, cut: false };

  const spend = (text: string): string => {
    const kept = text.length > room.left ? `${text.slice(0, Math.max(room.left, 0))}…` : text;
    room.cut ||= kept !== text;
    room.left -= text.length + 4;
    return kept;
  };

  function describeNode(node: Node): unknown {
    if (node.nodeType !== 1) return { node: node.nodeName, text: spend(node.nodeValue ?? '') };
    const element = node as HTMLInputElement;
    const attributes = element.getAttributeNames().map((name) => ` ${name}="${element.getAttribute(name)}"`);
    const isField = ['input', 'textarea', 'select'].includes(element.localName);
    return {
      node: spend(`<${element.localName}${attributes.join('')}>`),
      // biome-ignore lint/performance/useDomNodeTextContent: what is drawn says more than scripts and styles would
      text: isField ? undefined : spend((element.innerText ?? element.textContent).trim().slice(0, 600)) || undefined,
      value: isField ? spend(element.value) : undefined,
      checked: (isField && element.checked) || undefined,
    };
  }

  function takeWhileRoom<Item>(items: Item[], each: (item: Item) => void): number {
    let taken = 0;
    for (; taken < items.length && room.left > 0; taken++) each(items[taken] as Item);
    room.cut ||= taken < items.length;
    return items.length - taken;
  }

  function plain(value: unknown, above: unknown[]): unknown {
    room.left -= 4;
    if (typeof value === 'string') return spend(value);
    if (typeof value === 'number') return Number.isFinite(value) ? value : String(value);
    if (typeof value === 'function') return `[function ${value.name}]`;
    if (typeof value === 'bigint' || typeof value === 'symbol') return value.toString();
    if (typeof value !== 'object' || value === null) return value;
    if (above.includes(value)) return '[circular]';
    // By its tag, since `instanceof` does not know the objects of other frames.
    const kind = Object.prototype.toString.call(value).slice(8, -1);
    if (above.length > 20 || kind === 'Window' || kind === 'Promise') return `[${kind}]`;
    if (kind === 'Date') return Number.isNaN(Number(value)) ? 'Invalid Date' : (value as Date).toISOString();
    if (kind === 'RegExp') return `/${(value as RegExp).source}/`;
    if (kind === 'Error' || kind === 'DOMException')
      return spend(`${(value as Error).name}: ${(value as Error).message}`);
    if (kind !== 'Object' && 'nodeType' in value) return describeNode(value as Node);
    const path = [...above, value];
    if (Symbol.iterator in value) {
      const items: unknown[] = [];
      const all =
        kind !== 'Object' && 'length' in value ? Array.prototype.slice.call(value) : [...(value as Iterable<unknown>)];
      const rest = takeWhileRoom(all, (item) => items.push(plain(item, path)));
      return rest ? [...items, `… ${rest} more`] : items;
    }
    // The platform's objects, such as a DOMRect, keep their fields on the prototype.
    const names = kind === 'Object' ? Object.keys(value) : [];
    if (kind !== 'Object') for (const name in value) names.push(name);
    const fields: Record<string, unknown> = {};
    const rest = takeWhileRoom(names, (name) => {
      const item = (value as Record<string, unknown>)[name];
      if (kind === 'Object' || typeof item !== 'function') fields[spend(name)] = plain(item, path);
    });
    if (rest) fields['…'] = `${rest} more`;
    return fields;
  }

  const value = plain(root, []);
  return JSON.stringify({ value, cut: room.cut });
}
