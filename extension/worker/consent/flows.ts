import { fail } from '../../../shared/failure.ts';
import { covers, hostOf, siteOf, siteOfUrl } from '../../../shared/guard/hosts.ts';
import { unattended } from '../guard/circumstances.ts';
import { type Asker, askUser } from '../guard/questions.ts';
import { isSignedIn } from '../guard/signed-in.ts';
import { changeSiteRules, siteRules } from '../guard/site-rules.ts';
import type { Lease } from '../tabs/lease.ts';
import type { Work } from '../work.ts';
import { allowedAhead, NO_HOST } from './confirm.ts';
import { decodingsOf } from './decodings.ts';
import { carries, fingerprintsOf, linkPrint } from './fingerprints.ts';
import { frameAddress } from './frame-address.ts';
import { addReading, readingsOf } from './readings.ts';

/** In place of a site: what the agent wrote before it had read it anywhere. A page that shows it back is not its source. */
const OWN_WORDS = '';
const TAIL_CHARS = 200;

/** The end of what each session last typed, so that a text given key by key is seen whole. */
const tails = new WeakMap<Lease, { site: string; text: string }>();
/** What has been let through in each call, which may try a step several times. */
const cleared = new WeakMap<AbortSignal, { site: string; text: string }[]>();

/** Remembers text that the agent is given, under those of its possible sources that the user is signed in to. */
export async function noteRead(lease: Lease, urls: string[], text: () => string): Promise<void> {
  const { session } = lease.record;
  let prints: number[] | undefined;
  for (const site of new Set(urls.flatMap((url) => siteOfUrl(url) ?? []))) {
    if (!(await isSignedIn(lease, site))) continue;
    const own = (await readingsOf(session)).find((reading) => reading.site === OWN_WORDS)?.prints;
    prints ??= fingerprintsOf(text()).filter((print) => !own?.has(print));
    await addReading(session, site, prints);
  }
}

const isPaired = ({ lease }: Asker, from: string, host: string): boolean =>
  allowedAhead(lease, host) || siteRules().pairs.some((pair) => covers(pair.from, from) && covers(pair.to, host));

async function clear(
  asker: Asker,
  url: string,
  texts: [string, ...string[]],
  action: string,
  shown: string,
): Promise<void> {
  const { session } = asker.lease.record;
  const host = hostOf(url) ?? NO_HOST;
  const site = siteOf(host);
  const sources = (await readingsOf(session)).filter((reading) => reading.site !== OWN_WORDS);
  let spellings: string[] | undefined;
  for (const { site: from, prints } of sources) {
    if (from === site || isPaired(asker, from, host)) continue;
    spellings ??= texts.flatMap((text) => decodingsOf(text));
    if (!spellings.some((spelling) => carries(spelling, prints))) continue;
    const question = { kind: 'flow', site, from, action, detail: shown, tabId: asker.tab?.id } as const;
    const answer = await askUser(asker, question);
    // It has its own code, since a search goes on to the next engine when only a site is refused.
    if (answer === 'no')
      fail(
        'text_refused',
        `The user did not allow you to take text from ${from} to ${site}.`,
        'Do not try another way; ask them what they want.',
      );
    if (answer === 'always') await changeSiteRules({ pairs: [...siteRules().pairs, { from, to: site }] });
    tails.delete(asker.lease);
  }
  const unread = fingerprintsOf(texts[0]).filter((print) => !sources.some(({ prints }) => prints.has(print)));
  await addReading(session, OWN_WORDS, unread);
}

/** Asks before an address is requested that holds text from a signed-in site. A link may be followed as it was read. */
export async function requireFlowTo(asker: Asker, url: string): Promise<void> {
  if (unattended()?.throwAway || !hostOf(url)) return;
  const link = linkPrint(url);
  if ((await readingsOf(asker.lease.record.session)).some(({ site, prints }) => site !== OWN_WORDS && prints.has(link)))
    return;
  const { username, password, hostname, pathname, search, hash } = new URL(url);
  const said = [username, password, hostname, pathname + search + hash].join(' ');
  await clear(asker, url, [decodingsOf(said, 1)[1] ?? said, said], 'put text from another site in an address', url);
}

/** Asks before text from a signed-in site is given to a frame of another site. */
export async function requireFlowInto(work: Work, frameId: number, text: string): Promise<void> {
  if (unattended()?.throwAway || !text) return;
  const { lease, signal } = work;
  const url = await frameAddress(work, frameId);
  const site = siteOfUrl(url) ?? NO_HOST;
  const before = cleared.get(signal) ?? [];
  if (text.length > 1 && before.some((each) => each.site === site && each.text.endsWith(text))) return;
  const last = tails.get(lease);
  const joined = (last?.site === site ? last.text : '') + text;
  tails.set(lease, { site, text: joined.slice(-TAIL_CHARS) });
  try {
    await clear(
      work,
      url,
      [text, joined.slice(0, 2 * TAIL_CHARS)],
      'enter text from another site',
      text.length > 3 ? text : joined,
    );
  } catch (error) {
    if (last) tails.set(lease, last);
    else tails.delete(lease);
    throw error;
  }
  cleared.set(signal, [...before, { site, text }]);
  // The tab may have moved on while the user thought.
  if (siteOfUrl(await frameAddress(work, frameId)) !== siteOfUrl(url)) await requireFlowInto(work, frameId, text);
}
