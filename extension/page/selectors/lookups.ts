import type { Lookup } from '../../../shared/targets/plan.ts';
import { isExposed, nameOf, roleOf } from './accessible.ts';
import { attributeSelectors, iconSelectors, idSelector, kindCss, testIdsOf } from './css.ts';
import { type Engine, TEXT_CHARS } from './engine.ts';

/** How likely each kind of selector is to outlast a rebuild. */
export const SCORES = {
  testId: 1,
  role: 0.9,
  label: 0.85,
  placeholder: 0.8,
  text: 0.75,
  attribute: 0.7,
  icon: 0.6,
  kind: 0.6,
  neighbour: 0.5,
  xpath: 0.45,
  id: 0.4,
  position: 0.2,
};

export interface Option {
  lookup: Lookup;
  kind: keyof typeof SCORES;
}

/** The ways to describe an element by itself, best first, whether or not they also describe others. */
export function optionsFor(engine: Engine, element: Element, secrets: string[]): Option[] {
  const options: Option[] = [];
  const add = (kind: Option['kind'], ...lookups: Lookup[]): number =>
    options.push(...lookups.map((lookup) => ({ kind, lookup })));
  const css = (selectors: string[]): Lookup[] => selectors.map((selector) => ({ by: 'css', css: selector }));

  add('testId', ...testIdsOf(element).map((id): Lookup => ({ by: 'testId', ...id })));
  const role = isExposed(element) && roleOf(element);
  const name = role && nameOf(element);
  // A name takes in the value of any field inside its label.
  const sayable = name && name.length <= TEXT_CHARS && !secrets.some((secret) => name.includes(secret));
  if (role && sayable) add('role', { by: 'role', role, name });
  const [label] = engine.labelsOf(element);
  if (label && label.length <= TEXT_CHARS) add('label', { by: 'label', text: label });
  const placeholder = element.getAttribute('placeholder');
  if (placeholder) add('placeholder', { by: 'placeholder', text: placeholder });
  // What a field holds is its value, which changes.
  const isField = element.matches('select, textarea, [role=combobox]') || (element as HTMLElement).isContentEditable;
  const text = isField ? undefined : engine.textOf(element);
  if (text) add('text', { by: 'text', text });
  add('attribute', ...css(attributeSelectors(element)));
  if (!name && !text) add('icon', ...css(iconSelectors(element)));
  add('id', ...css(idSelector(element)));
  // Beside a name, this would go on matching when another control had taken the place.
  if (!name && !text && !label) add('kind', ...css([kindCss(element)]));
  return options;
}
