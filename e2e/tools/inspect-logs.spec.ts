import type { Logs } from '../../shared/inspection-model.ts';
import type { Agent } from '../support/agent.ts';
import { expect, test } from '../support/fixtures.ts';

const read = async (agent: Agent, args = {}): Promise<Logs> =>
  JSON.parse(await agent.must('browser_get_network_logs', args));
const paths = ({ requests }: Logs) =>
  requests.map(({ url }) => new URL(url).pathname).filter((path) => path !== '/favicon.ico');

test('records a page and its frames from their first moment', async ({ agent, site }) => {
  await agent.open(site.page(`<script>fetch('/api/earlier'); console.log('earlier')</script>Earlier`));
  const frame = site.page(
    `<script>console.warn('framed'); fetch('/api/framed').then((r) => r.text())</script>Frame`,
    'localhost',
  );
  const page = site.page(
    `<script>console.log('%cfirst %s', 'color: red', 'word', { a: 1 }); fetch('/missing'); nope()</script><iframe src="${frame}"></iframe>`,
  );
  await agent.open(site.route('/hop', (_, response) => void response.writeHead(302, { location: page }).end()));
  await expect
    .poll(async () => (await read(agent, { filter: 'API/framed', bodies: true })).requests)
    .toMatchObject([{ frame, status: 200, responseBody: 'ok' }]);

  const logs = await read(agent);
  expect(logs.requests.slice(0, 2)).toMatchObject([
    { url: site.url('/hop'), status: 302 },
    { url: page, status: 200, type: 'document' },
  ]);
  expect(logs.console.map(({ level, text }) => `${level} ${text.split('\n')[0]}`)).toEqual([
    'log first word {a: 1}',
    'error Uncaught ReferenceError: nope is not defined',
    'warning framed',
  ]);
  const errors = await read(agent, { only: 'errors' });
  expect([paths(errors), errors.console.length]).toEqual([['/missing'], 1]);
  expect(paths(await read(agent, { only: 'api', since: 0 }))).toEqual(['/api/earlier', '/missing', '/api/framed']);
  expect(paths(await read(agent, { since: logs.last }))).toEqual([]);
});

test('holding frames until they are recorded stalls no worker', async ({ agent, site }) => {
  const script = (path: string, code: string) =>
    site.route(path, (_, response) => void response.setHeader('content-type', 'text/javascript').end(code));
  script('/inner.js', "postMessage('nested')");
  script('/own.js', "new Worker('/inner.js').onmessage = ({ data }) => postMessage(data)");
  script('/shared.js', "onconnect = ({ ports }) => ports[0].postMessage('shared')");
  script('/service.js', '');
  await agent.open(
    site.page(`Ran <script>const say = ({ data }) => document.body.append(data, ' ');
      new Worker('/own.js').onmessage = new SharedWorker('/shared.js').port.onmessage = say;
      navigator.serviceWorker.register('/service.js').then(() => navigator.serviceWorker.ready).then(() => say({ data: 'service' }))</script>`),
  );
  for (const word of ['nested', 'shared', 'service']) await expect.poll(() => agent.look()).toContain(word);
});

test('redacts credentials in headers, addresses, bodies and messages', async ({ agent, site }) => {
  site.route('/login', (_, response) => {
    response.setHeader('content-type', 'application/json').setHeader('set-cookie', 'sid=SECRET1');
    return '{"user":{"name":"Mira","accessToken":"SECRET2"}}';
  });
  await agent.open(
    site.page(`<input type="password" id="field" value="SECRET3"><script>
      const headers = { authorization: 'Basic SECRET4', 'x-api-key': 'SECRET5', 'x-shop': 'north' };
      fetch('/login?api_key=SECRET6&page=2', { method: 'POST', headers, body: 'user=mira&password=SECRET7&p=' + field.value }).then((r) => r.json());
      console.log('got', { token: 'SECRET8' })</script>`),
  );
  await expect
    .poll(async () => (await read(agent, { only: 'api', bodies: true })).requests)
    .toMatchObject([
      {
        url: site.url('/login?api_key=***&page=2'),
        requestHeaders: { authorization: '***', 'x-shop': 'north' },
        requestBody: 'user=mira&password=***&p=***',
        responseBody: '{"user":{"name":"Mira","accessToken":"***"}}',
      },
    ]);
  expect(JSON.stringify([await read(agent, { only: 'api', bodies: true }), await read(agent)])).not.toContain('SECRET');
  expect(paths(await read(agent, { filter: 'SECRET6' }))).toEqual([]);
});

test('keeps the latest messages, and gives them in parts', async ({ agent, site }) => {
  await agent.open(site.page(`Noisy<script>for (let n = 0; n < 1200; n++) console.log('line', n)</script>`));
  const first = await read(agent, { only: 'console' });
  expect([first.console[0]?.text, first.notes?.join()]).toEqual([
    'line 200',
    expect.stringMatching(/latest 1000 .* more: pass since/),
  ]);
  const second = await read(agent, { only: 'console', since: first.last });
  expect(second.console[0]?.text).toBe(`line ${200 + first.console.length}`);
});
