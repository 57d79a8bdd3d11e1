import { z } from 'zod';
import { fail } from '../../../shared/failure.ts';
import { withQuery } from '../../../shared/search/links.ts';
import { tryJson } from '../../../shared/text.ts';
import type { Reply } from '../net/net.ts';
import { byKeywords } from './keywords.ts';
import { collect, pageSize } from './paging.ts';
import { ask, paceOf, readJson, type Service } from './service.ts';
import { listOf, optionalNumber, optionalText, webUrl } from './shapes.ts';
import type { Hit, Source } from './source.ts';
import { facts, hitWithText, markdownOf, section, textOf } from './writing.ts';

const MOST_ANSWERS = 5;
const MOST_ANSWER_PAGES = 3;
const THROTTLED = 502;
const THROTTLED_S = 30;
const DAY_MS = 86_400_000;

const post = z.object({ question_id: z.int(), score: z.number().catch(0), body: optionalText });
const question = post.extend({ title: z.string(), link: webUrl, tags: z.array(z.string()).catch([]) });
const answer = post.extend({ is_accepted: z.boolean().catch(false) });
const wrapper = z.object({
  has_more: z.boolean().catch(false),
  backoff: optionalNumber,
  quota_remaining: optionalNumber,
});
const refusal = z.object({ error_id: z.int(), error_message: optionalText });

type Question = z.output<typeof question>;
type Answer = z.output<typeof answer>;

interface Site extends Service {
  common: { site: string; key?: string };
}

const refusalIn = (reply: Reply) => refusal.safeParse(tryJson(reply.text())).data;

function laterBy(reply: Reply): number | undefined {
  const refused = refusalIn(reply);
  if (refused?.error_id !== THROTTLED) return undefined;
  return Number(/(\d+) seconds/.exec(refused.error_message)?.[1] ?? THROTTLED_S) * 1_000;
}

/** A `backoff` holds back only the method that it came from. Together they stay below 30 requests a second. */
const LIMITS = {
  search: { requests: 10, perMs: 1_000, of: 'search' },
  answers: { requests: 10, perMs: 1_000, of: 'answers' },
};

async function call<Item extends z.ZodType>(site: Site, path: string, asked: Record<string, string>, item: Item) {
  const params = { ...asked, order: 'desc', filter: 'withbody', ...site.common };
  const reply = await ask(site, withQuery(`/2.3${path}`, params), { accept: [400] });
  const refused = refusalIn(reply);
  if (refused) {
    const message = `Stack Exchange refused the request with its error ${refused.error_id}.`;
    fail('http_error', message, 'Check STACKEXCHANGE_SITE and STACKEXCHANGE_KEY.');
  }
  const { backoff, quota_remaining: quota, has_more: hasMore } = readJson(site, reply.text(), wrapper);
  if (backoff) site.net.pause(paceOf(site), backoff * 1_000);
  // The quota starts anew at midnight UTC.
  if (quota === 0)
    for (const limit of Object.values(LIMITS))
      site.net.pause(paceOf({ ...site, limit }), DAY_MS - (Date.now() % DAY_MS));
  return { items: readJson(site, reply.text(), z.object({ items: listOf(item) })).items, hasMore };
}

/** All the questions' answers are asked for together, since a day has only 300 requests. */
async function answersTo(site: Site, questions: Question[]): Promise<Answer[]> {
  const answers: Answer[] = [];
  let open = questions.map((each) => each.question_id);
  for (let pages = 0; open.length && pages < MOST_ANSWER_PAGES; pages++) {
    const asked = { sort: 'votes', pagesize: '100' };
    const { items, hasMore } = await call(
      { ...site, limit: LIMITS.answers },
      `/questions/${open.join(';')}/answers`,
      asked,
      answer,
    );
    answers.push(...items);
    // Popular questions can fill a page, so the others are asked for again.
    open = hasMore ? open.filter((id) => !items.some((each) => each.question_id === id)) : [];
  }
  return answers;
}

function toHits(site: Site, questions: Question[]): Hit[] {
  let answers: Promise<Answer[]> | undefined;
  return questions.map(({ question_id: id, link: url, title, body, score, tags }) =>
    hitWithText({ url, title: textOf(title), snippet: textOf(body) }, async () => {
      answers ??= answersTo(site, questions);
      const best = (await answers)
        .filter((each) => each.question_id === id)
        .sort((a, b) => Number(b.is_accepted) - Number(a.is_accepted) || b.score - a.score)
        .slice(0, MOST_ANSWERS);
      return [
        facts(`Score ${score}`, tags.join(', ')),
        markdownOf(body, url),
        ...best.map((each) =>
          section(
            `${each.is_accepted ? 'Accepted answer' : 'Answer'}, score ${each.score}`,
            markdownOf(each.body, url),
          ),
        ),
      ];
    }),
  );
}

const SITE = /(?:^|\s)site:([\w.-]+)/;

export const stackexchange: Source = (query, count, { settings, net }) => {
  const site: Site = {
    name: 'Stack Exchange',
    variable: 'STACKEXCHANGE_URL',
    base: settings.stackexchangeUrl,
    net,
    limit: LIMITS.search,
    laterBy,
    common: { site: SITE.exec(query)?.[1] ?? settings.stackexchangeSite, key: settings.stackexchangeKey },
  };
  return byKeywords(query.replace(SITE, ''), (words) =>
    collect(count, 1, async (page) => {
      const asked = {
        q: words.join(' '),
        sort: 'relevance',
        answers: '1',
        pagesize: pageSize(count),
        page: String(page),
      };
      const { items, hasMore } = await call(site, '/search/advanced', asked, question);
      return { hits: toHits(site, items), next: hasMore ? page + 1 : undefined };
    }),
  );
};
