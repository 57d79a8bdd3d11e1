import { fail } from '../../../shared/failure.ts';
import { hostOf, siteOf } from '../../../shared/guard/hosts.ts';
import { rulesFor } from '../../../shared/guard/rules.ts';
import { requireAccess } from '../guard/access.ts';
import { askUser, refused } from '../guard/questions.ts';
import { isSignedIn } from '../guard/signed-in.ts';
import { changeSiteRule, siteRules } from '../guard/site-rules.ts';
import { readSecrets } from '../inspection/secret-fields.ts';
import { isMarked } from '../secrets/marked-tabs.ts';
import { command, type Work } from '../work.ts';
import { allowedAhead } from './confirm.ts';
import { requireFlowInto } from './flows.ts';

const taskGrant = (host: string): string => `scripts ${siteOf(host)}`;

async function mayRunScripts({ lease }: Work, host: string): Promise<boolean> {
  const granted =
    allowedAhead(lease, host) ||
    lease.record.granted.includes(taskGrant(host)) ||
    rulesFor(siteRules(), host).some(({ scripts }) => scripts);
  return granted || !(await isSignedIn(lease, host));
}

async function askForScripts(work: Work, host: string, code: string): Promise<void> {
  const [site, action] = [siteOf(host), 'run scripts'];
  const answer = await askUser(work, { kind: 'script', site, action, detail: code, tabId: work.tab.id });
  if (answer === 'no') refused(`${action} on ${site}`);
  if (answer === 'always') await changeSiteRule({ host: site, scripts: true });
  else work.lease.record.granted.push(taskGrant(host));
}

/** A blank page has the origin, and so the cookies, of the page that opened it. */
async function ownerOf(work: Work, url: string): Promise<string> {
  if (hostOf(url)) return url;
  return String((await command(work, 'Runtime.evaluate', { expression: 'origin' })).result.value);
}

/**
 * Throws unless a script may run in the tab's page now. Gives the origin that it may run on, and the secrets that
 * the page's markup holds.
 */
export async function clearScript(
  work: Work,
  code: string,
  unsafe: boolean,
): Promise<{ origin: string; secrets: string[] }> {
  if (isMarked(work.tab.id))
    fail(
      'secret_present',
      'A secret was filled in this tab, so no script runs in it.',
      'Use browser_observe or browser_get_content, or run it in a new tab.',
    );
  const { url } = work.tab.loading;
  const owner = await ownerOf(work, url);
  const host = hostOf(owner);
  await requireAccess(work, owner, unsafe ? 'act' : 'read', 'run scripts');
  await requireFlowInto(work, 0, code);
  const { entered, others } = await readSecrets(work);
  if (entered.length)
    fail(
      'secret_present',
      'A password or card field of the page holds a value, so no script runs.',
      'Use browser_observe or browser_get_content, or run it once the form has been sent or cleared.',
    );
  if (!host || (await mayRunScripts(work, host))) return { origin: URL.parse(url)?.origin ?? 'null', secrets: others };
  await askForScripts(work, host, code);
  // The user may have typed a password, or the tab moved on, in the meantime.
  return clearScript(work, code, unsafe);
}
