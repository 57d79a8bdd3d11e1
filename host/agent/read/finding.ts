import type { Failure } from '../../../shared/failure.ts';
import type { Source } from '../../../shared/runs.ts';

/** A fact, in the words of the page that gave it. */
export interface Finding {
  label: string;
  /** The thing that it is about, where several are compared. */
  subject?: string;
  /** Absent if it was not found. */
  text?: string;
  /** The text without its label, for a table. */
  value?: string;
  source?: Source;
  /** The heading that it stood under. */
  section?: string;
  /** It lacks some of the question's words, and only the model says that it answers. */
  unproven?: boolean;
}

export interface Item {
  title: string;
  url?: string;
  /** The further columns that were asked for. */
  fields: Record<string, string>;
  source: Source;
}

export interface Listing {
  items: Item[];
  wanted?: number;
  /** The ways of finding more that were tried. */
  tried: string[];
}

/** A page as an answer cites it. */
export const sourceOf = ({ url, title }: Source): Source => ({ url, title });

/** All that a run has found out. */
export class Notebook {
  readonly findings: Finding[] = [];
  readonly listings: Listing[] = [];
  /** The pages that were read, with or without profit, and for which question. */
  readonly read: (Source & { text: string; subject?: string })[] = [];

  note(finding: Finding): void {
    const at = this.findings.findIndex(
      ({ label, subject, text }) => label === finding.label && subject === finding.subject && !text,
    );
    if (at < 0) this.findings.push(finding);
    else this.findings[at] = finding;
  }

  get found(): number {
    return this.findings.filter(({ text }) => text).length;
  }

  dropMissing(): void {
    this.findings.splice(0, Infinity, ...this.findings.filter(({ text }) => text));
  }

  /** A goal is not reached while a fact that it asks for is missing. */
  get shortfall(): Failure | undefined {
    const labels = [...new Set(this.findings.flatMap(({ label, text }) => (text ? [] : JSON.stringify(label))))];
    const next = 'Name a site that has it, or ask in the words that the site would use.';
    return labels.length
      ? { code: 'not_reached', message: `Not found on the pages that were read: ${labels.join(', ')}.`, next }
      : undefined;
  }

  has(label: string, subject?: string): boolean {
    return this.findings.some(
      (finding) => finding.label === label && finding.subject === subject && finding.text !== undefined,
    );
  }
}
