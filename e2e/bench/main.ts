/** Time and tokens beside the peers. Usage: npm run bench -- [folder of .html or .html.gz pages] [--rounds N] */
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { cpus } from 'node:os';
import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { gunzipSync } from 'node:zlib';
import { type Home, makeHome } from '../support/home.ts';
import { type Site, startSite } from '../support/site.ts';
import type { Contestant, FormTask } from './contestant.ts';
import { interleave, median, printTable, timed, tokensOf } from './measuring.ts';
import { agentBrowser, devtoolsMcp, installPeers, PEER_PACKAGES, playwrightMcp } from './peers.ts';
import { measureScale } from './scale.ts';
import { tabsight } from './tabsight.ts';

/** A saved page must not load or run anything, or the network would be what is measured. */
const SEALED = "default-src 'none'; style-src 'unsafe-inline'; img-src data:";

const FORM: Omit<FormTask, 'url'> = {
  texts: { 'First name': 'Mira', 'Last name': 'Okafor', Email: 'mira@example.test', Phone: '5550100', City: 'Leeds' },
  select: ['Plan', 'Pro'],
  check: 'I agree',
  submit: 'Submit',
};

function servePages(site: Site, folder: string): string[] {
  const files = readdirSync(folder).filter((file) => /\.html?(?:\.gz)?$/i.test(file));
  if (!files.length) throw new Error(`${folder} holds no .html or .html.gz pages.`);
  return files.map((file, index) => {
    const bytes = readFileSync(join(folder, file));
    const page = /\.gz$/i.test(file) ? gunzipSync(bytes) : bytes;
    return site.route(
      `/saved/${index}`,
      (_visit, response) => void response.setHeader('content-security-policy', SEALED).end(page),
    );
  });
}

/** One executable for every contestant, which can reach nothing but loopback. */
function sealedBrowser(home: Home): string {
  const path = join(home.path, 'browser');
  const flags = `--no-sandbox --disable-background-networking --disable-component-update '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1'`;
  writeFileSync(path, `#!/bin/sh\nexec '${home.browser.replaceAll("'", "'\\''")}' ${flags} "$@"\n`, { mode: 0o755 });
  return path;
}

async function measurePeers(all: Contestant[], site: Site, urls: string[], rounds: number): Promise<void> {
  const pages: number[][][] = [];
  for (const url of urls) {
    const runs = await interleave(all, rounds, async ({ open, look }) => ({
      opening: await timed(() => open(url)),
      look: await timed(look),
    }));
    pages.push(
      runs.map((own) => [
        median(own.map(({ look }) => look.ms)),
        median(own.map(({ opening, look }) => opening.ms + look.ms)),
        tokensOf(own[0].look.text),
      ]),
    );
  }
  const url = site.route('/form', readFileSync(join(import.meta.dirname, 'form.html'), 'utf8'));
  const forms = await interleave(all, rounds * 3, (contestant) => timed(() => contestant.fillForm({ ...FORM, url })));
  const saved = `Saved: ${Object.values(FORM.texts).join(', ')}, Pro, on`;
  const rows = all.map(async ({ name, toolList }, index) => {
    if (!forms[index].every(({ text }) => text.includes(saved)))
      throw new Error(`${name} did not show the saved form.`);
    const perPage = [0, 1, 2].map((column) => median(pages.map((page) => page[index][column])));
    return [
      name,
      ...perPage,
      median(forms[index].map(({ ms }) => ms)),
      tokensOf(forms[index][0].text),
      toolList && tokensOf(await toolList()),
    ];
  });
  printTable(
    [
      '',
      'Whole page, ms',
      'Open and observe, ms',
      'Whole page, tokens',
      'Form, ms',
      'Form, tokens',
      'Tool list, tokens',
    ],
    await Promise.all(rows),
  );
}

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { rounds: { type: 'string', default: '3' } },
});
const rounds = Number(values.rounds);
if (!Number.isInteger(rounds) || rounds < 1) throw new Error('--rounds takes a whole number from 1.');
const [site, home] = await Promise.all([startSite(), makeHome()]);
const all: Contestant[] = [];
try {
  const urls = servePages(
    site,
    resolve(process.env.INIT_CWD ?? '', positionals[0] ?? join(import.meta.dirname, '../hard-pages')),
  );
  installPeers();
  const browser = sealedBrowser(home);
  const ours = [await tabsight(home, browser, 'native'), await tabsight(home, browser, 'fallback')];
  all.push(...ours);
  for (const start of [playwrightMcp, devtoolsMcp, agentBrowser]) all.push(await start(home, browser));
  console.log(
    `${urls.length} pages, ${rounds} rounds, ${cpus().length} × ${cpus()[0].model}, Node ${process.version}; ${PEER_PACKAGES.join(', ')}\n`,
  );
  await measurePeers(all, site, urls, rounds);
  await Promise.all(all.splice(ours.length).map((peer) => peer.close()));
  await measureScale(ours, site, rounds);
} finally {
  await Promise.allSettled(all.map((contestant) => contestant.close()));
  site.close();
  home.remove();
}
