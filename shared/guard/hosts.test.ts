import fc from 'fast-check';
import { expect, test } from 'vitest';
import { addressClass, covers, hostOf, parseHostRule, siteOfUrl } from './hosts.ts';
import { clientPermits, NO_RULES, ruledAccess } from './rules.ts';

const SEEDED = { seed: 5, numRuns: 300 };
const label = fc.stringMatching(/^[a-w][a-z\d]{0,5}$/);
const host = fc.array(label, { minLength: 1, maxLength: 3 }).map((labels) => `${labels.join('.')}.test`);

test.each([
  [
    'loopback',
    '127.0.0.1 127.9.9.9 0.0.0.0 2130706433 0x7f.1 017700000001 [::1] [::] [::ffff:127.0.0.1] localhost LOCALHOST. app.localhost',
  ],
  [
    'private',
    '10.1.2.3 172.16.0.1 172.31.255.255 192.168.1.1 0xc0a80101 169.254.1.1 100.64.0.1 [fd00::1] [fe80::1] [::ffff:10.0.0.1] [64:ff9b::a00:1] router nas.local wiki.internal nas.home.arpa',
  ],
  [
    'public',
    '8.8.8.8 172.15.0.1 172.32.0.1 192.169.1.1 100.128.0.1 [2001:db8::1] [::ffff:8.8.8.8] [fc::1] example.com 10.example.com localhost.example.com notlocalhost.com',
  ],
])('%s addresses, however they are written', (expected, hosts) => {
  for (const each of hosts.split(' ')) expect(addressClass(hostOf(`http://${each}:81/`)), each).toBe(expected);
});

test('a site is what shares cookies', () => {
  const urls = [
    'https://a.b.example.co.uk',
    'https://mira.github.io/x',
    'blob:https://a.example.com/1',
    'http://[::1]:3',
    'http://a_b.example.com',
    'about:blank',
  ];
  expect(urls.map(siteOfUrl)).toEqual([
    'example.co.uk',
    'mira.github.io',
    'example.com',
    '[::1]',
    'example.com',
    undefined,
  ]);
});

test('rules are read as people write them', () => {
  for (const typed of [
    ' Example.COM ',
    '*.example.com',
    '.example.com',
    'https://example.com/a?b',
    '*://*.example.com/*',
    'example.com.:8080',
  ])
    expect(parseHostRule(typed), typed).toBe('example.com');
  expect(['bücher.de', '::1', '[::1]:80'].map(parseHostRule)).toEqual(['xn--bcher-kva.de', '[::1]', '[::1]']);
  for (const typed of ['', '*', 'two words', 'a..b', 'ex*ple.com', 'a.com,b.com'])
    expect(parseHostRule(typed), typed).toBeUndefined();
});

test('no other part of an address passes for its host', () => {
  const disguises = (real, decoy) => [
    `https://${decoy}:x@${real}/`,
    `https://${decoy}@${real}/`,
    `https://${real}/${decoy}`,
    `https://${real}?@${decoy}`,
    `https://${real}#@${decoy}`,
    `https://${real}\\@${decoy}`,
    `https://${real.toUpperCase()}.:8443/`,
    `https://${real.replaceAll('.', '。')}/`,
  ];
  fc.assert(
    fc.property(host, host, (real, decoy) => {
      for (const url of disguises(real, decoy)) expect(hostOf(url)).toBe(real);
    }),
    SEEDED,
  );
});

test('a rule covers the hosts below it, and no look-alike', () => {
  fc.assert(
    fc.property(host, label, (rule, more) => {
      expect([rule, `${more}.${rule}`].every((each) => covers(rule, each))).toBe(true);
      expect([`${more}${rule}`, `${rule}.${more}.com`].some((each) => covers(rule, each))).toBe(false);
    }),
    SEEDED,
  );
});

test('a denial wins over any allowance, in any order, for the user and for a client', () => {
  const rule = fc.record({ depth: fc.nat(3), access: fc.constantFrom('read', 'act', 'never') });
  fc.assert(
    fc.property(fc.uniqueArray(rule, { minLength: 1, selector: ({ depth }) => depth }), (given) => {
      const sites = given.map(({ depth, access }) => ({ host: `${'a.'.repeat(depth)}b.test`, access }));
      const hostsWith = (denies) =>
        sites.filter(({ access }) => (access === 'never') === denies).map((each) => each.host);
      const deepest = given.toSorted((a, b) => b.depth - a.depth)[0].access;
      const denied = hostsWith(true).length > 0;
      expect(ruledAccess({ ...NO_RULES, sites }, 'a.a.a.b.test')).toBe(denied ? 'never' : deepest);
      expect(clientPermits({ allow: hostsWith(false), deny: hostsWith(true) }, 'a.a.a.b.test')).toBe(!denied);
    }),
    SEEDED,
  );
});
