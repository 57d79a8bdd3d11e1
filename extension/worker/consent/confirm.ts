import { coversAny, hostOf, siteOf } from '../../../shared/guard/hosts.ts';
import { rulesFor } from '../../../shared/guard/rules.ts';
import { allowedHosts, unattended } from '../guard/circumstances.ts';
import { type Asker, askUser, refused } from '../guard/questions.ts';
import { changeSiteRule, siteRules } from '../guard/site-rules.ts';
import type { Lease } from '../tabs/lease.ts';

/** Stands for the host of a page that has none, such as a blank one that a script has written. */
export const NO_HOST = 'a page with no address';

/** Whether `--allow` has answered every question about the host beforehand. */
export const allowedAhead = (lease: Lease, host: string): boolean => coversAny(allowedHosts(lease), host);

export function needsConfirmation(lease: Lease, url: string): boolean {
  const host = hostOf(url) ?? NO_HOST;
  if (unattended()?.throwAway || allowedAhead(lease, host)) return false;
  return !rulesFor(siteRules(), host).some(({ unconfirmed }) => unconfirmed);
}

/** Throws unless the user agrees, or has turned confirmations off for the site. */
export async function confirm(asker: Asker, url: string, action: string, detail?: string): Promise<void> {
  if (!needsConfirmation(asker.lease, url)) return;
  const host = hostOf(url);
  const site = host ? siteOf(host) : NO_HOST;
  const answer = await askUser(asker, { kind: 'confirm', site, action, detail, tabId: asker.tab?.id });
  if (answer === 'no') refused(`${action} on ${site}`);
  if (answer === 'always' && host) await changeSiteRule({ host: site, unconfirmed: true });
}
