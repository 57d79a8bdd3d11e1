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

/** All that a run has found out. */
export class Notebook {
  readonly findings: Finding[] = [];
  readonly listings: Listing[] = [];
  /** The pages that were read, with or without profit. */
  readonly read: Source[] = [];

  note(finding: Finding): void {
    const at = this.findings.findIndex(
      ({ label, subject, text }) => label === finding.label && subject === finding.subject && !text,
    );
    if (at < 0) this.findings.push(finding);
    else this.findings[at] = finding;
  }

  has(label: string, subject?: string): boolean {
    return this.findings.some(
      (finding) => finding.label === label && finding.subject === subject && finding.text !== undefined,
    );
  }
}
