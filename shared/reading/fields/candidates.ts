import type { Candidate } from './candidate.ts';
import { Found } from './finding.ts';
import { embeddedFindings, jsonLdFindings } from './json-data.ts';
import { metaFindings, microdataFindings } from './markup-data.ts';
import { pageFindings } from './page-text.ts';
import { partsOf } from './parts.ts';
import { subjectOf, weigher } from './subject.ts';

/**
 * Every text under `root` that could be a value; there are often thousands. What the head declares is about the whole
 * page, so it counts only when the root is the body.
 */
export function candidatesOf(document: Document, root: Element, url: string): Candidate[] {
  const subject = subjectOf(document, root, url);
  const weigh = weigher(subject);
  const isWholePage = root === document.body;
  const holder = isWholePage ? document : root;
  const scripts = [...holder.querySelectorAll('script')];
  return [
    ...jsonLdFindings(scripts, subject),
    ...microdataFindings(holder, subject, weigh),
    ...(isWholePage ? metaFindings(document, subject) : []),
    ...pageFindings(subject, weigh),
    ...embeddedFindings(scripts, subject),
  ]
    .flatMap((finding) => [finding, ...partsOf(finding, subject)])
    .map((finding) => new Found(finding, subject.locale));
}
