import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:https';
import type { AddressInfo } from 'node:net';
import { expect, test } from '../support/fixtures.ts';

test('names a permission prompt and a print dialog', async ({ agent, site }) => {
  await agent.open(
    site.page(
      '<button onclick="navigator.geolocation.getCurrentPosition(() => {})">Near me</button><button onclick="print()">Print</button>',
    ),
  );
  expect(await agent.act('click', 'Near me')).toMatch(/^unknown .*geolocation permission/);
  expect(await agent.act('click', 'Print')).toMatch(/^unknown .*asked to print/);
});

test('names an HTTP sign-in', async ({ agent, site }) => {
  site.route('/private', (_visit, response) =>
    response.writeHead(401, { 'www-authenticate': 'Basic realm="x"' }).end('Who?'),
  );
  expect(await agent.refused('browser_navigate', { url: site.url('/private') })).toMatch(
    /^error browser_prompt: .*HTTP sign-in/,
  );
  const url = site.page(`<a href="/private">Go</a><button onclick="fetch('/private')">Fetch</button>`);
  for (const target of ['Go', 'Fetch']) {
    await agent.open(url);
    expect(await agent.act('click', target)).toContain('HTTP sign-in');
  }
});

test('names a certificate warning, and goes on', async ({ agent, site }) => {
  const args = 'req -x509 -newkey rsa:2048 -nodes -subj /CN=localhost -keyout - -out -'.split(' ');
  const pem = execFileSync('openssl', args, { stdio: 'pipe' });
  const server = createServer({ key: pem, cert: pem }, (_request, response) => response.end('Secure'));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const url = `https://127.0.0.1:${(server.address() as AddressInfo).port}/`;
  try {
    expect(await agent.refused('browser_navigate', { url })).toMatch(/^error bad_certificate/);
    await agent.open(site.page(`<a href="${url}">Bank</a>`));
    expect((await agent.call('browser_act', { action: 'click', target: 'Bank' })).text).toContain(
      'ERR_CERT_AUTHORITY_INVALID',
    );
    expect(await agent.open(site.page('Fine'))).toContain('Fine');
  } finally {
    server.close();
  }
});

test("a click that meets the page's warning about leaving asks first", async ({ agent, site }) => {
  await agent.open(
    site.page(
      `<a href="${site.page('Elsewhere')}">Leave</a><script>onbeforeunload = (event) => event.preventDefault()</script>`,
    ),
  );
  expect(await agent.act('click', 'Leave')).toMatch(/^dialog .*beforeunload/);
  await agent.act('dismiss');
  expect(await agent.act('click', 'Leave')).toMatch(/^dialog/);
  expect(await agent.act('accept')).toMatch(/^navigated[\s\S]*Elsewhere$/);
});
