import { selectorOf } from '../selector.ts';
import type { Locale } from '../values/locale.ts';
import type { Candidate, Where } from './candidate.ts';

/** A candidate as a source reports it, before anything has been searched for its selector. */
export type Finding = Omit<Candidate, 'selector' | 'where' | 'locale'>;

export const kinOf = ({ parentElement, localName }: Element): number =>
  [...(parentElement?.children ?? [])].filter((each) => each.localName === localName).length;

/** A page has thousands of candidates, and few of them are ever asked for their selector. */
export class Found implements Candidate {
  readonly text: string;
  readonly quote: string;
  readonly source: Candidate['source'];
  readonly label?: string;
  readonly under?: string;
  readonly context: string;
  readonly weight: number;
  readonly element: Element;
  readonly place: Finding['place'];
  #selector?: string;

  constructor(
    finding: Finding,
    readonly locale: Locale,
  ) {
    this.text = finding.text;
    this.quote = finding.quote;
    this.source = finding.source;
    this.label = finding.label;
    this.under = finding.under;
    this.context = finding.context;
    this.weight = finding.weight;
    this.element = finding.element;
    this.place = finding.place;
  }

  get selector(): string {
    this.#selector ??= selectorOf(this.element);
    return this.#selector;
  }

  get where(): Where {
    const { source, selector, place, element } = this;
    const isCounted = /:nth-of-type\(\d+\)$/.test(selector) && !place.label && !place.path;
    return { source, selector, ...place, ...(isCounted && { among: kinOf(element) }) };
  }
}
