// Never run: package.spec.ts type-checks it in a project that has installed the packed package.
import { act, createClient, extract, type FailureCode, launch, observe, unwrap } from 'tabsight';
import { scriptedModel } from 'tabsight/testing';
import { z } from 'zod';

const opened = await launch('shop.test', { headless: false, profile: 'work', proxy: 'http://proxy.test:3128' });
// @ts-expect-error: a failure has no session
opened.session;
if (!opened.success) throw new Error(opened.error satisfies FailureCode);
const { session } = opened;

const { targets } = unwrap(await observe(session, { signal: AbortSignal.timeout(1) }));
await act(session, targets[0], 'fill', 'text', { until: 'Saved' });
// @ts-expect-error: there is no such action
await act(session, 12, 'smash');
// @ts-expect-error: a session cannot be made up
await observe({ id: 'a', kind: 'launched' });
// @ts-expect-error: there is no such option
await launch({ proxyy: 'http://proxy.test:3128' });

const client = createClient({ model: scriptedModel(), diagnostics: { onStepEnd: ({ ms }) => ms.toFixed() } });
const schema = z.object({ seller: z.object({ name: z.string().optional() }), sizes: z.array(z.number()) });
const { data } = unwrap(await client.extract(session, schema));
data satisfies { seller: { name: string | null }; sizes: (number | null)[] | null };
// @ts-expect-error: the page may not say it
data.seller.name satisfies string;
// @ts-expect-error: the schema has no such key
data.price;
// @ts-expect-error: a JSON Schema gives no type
unwrap(await extract(session, { type: 'object' })).data.price;
