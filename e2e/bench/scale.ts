import { execFileSync } from 'node:child_process';
import { refNamed } from '../support/agent.ts';
import type { Site } from '../support/site.ts';
import { interleave, median, printTable, timed } from './measuring.ts';
import type { Tabsight } from './tabsight.ts';

const SIZES = [500, 5_000, 50_000];

function table(rows: number): string {
  const row = (_: unknown, index: number): string =>
    `<tr><td>${index}<td><a href="/api/item/${index}">Item ${index}</a><td>$${index % 97}`;
  return `<title>Rows</title><table>${Array.from({ length: rows }, row).join('')}</table>`;
}

const residentMb = (pid: number): number =>
  (Number(execFileSync('ps', ['-o', 'rss=', '-p', String(pid)], { encoding: 'utf8' })) * 1_024) / 1e6;

/** How the cost grows with the page. The peers give no answer on the longest, so only Tabsight runs. */
export async function measureScale(ours: Tabsight[], site: Site, rounds: number): Promise<void> {
  const rows: (string | number)[][] = [];
  for (const size of SIZES) {
    const [url, name] = [site.page(table(size)), `Item ${size - 3}`];
    const runs = await interleave(ours, rounds, async ({ agent, open }) => {
      await open(url);
      const view = await timed(agent.look);
      const search = await timed(() => agent.must('browser_find_targets', { name }));
      const click = await timed(() => agent.act('click', refNamed(search.text, name)));
      if (!click.text.includes(`/api/item/${size - 3}`)) throw new Error(`The click missed: ${click.text}`);
      return [view.ms, search.ms, click.ms];
    });
    for (const [index, { name: link, agent }] of ours.entries()) {
      rows.push([
        link,
        size,
        ...[0, 1, 2].map((column) => median(runs[index].map((run) => run[column]))),
        residentMb(agent.pid),
      ]);
    }
  }
  printTable(
    ['', 'Rows', 'Default view, ms', 'Find a late row, ms', 'Click it, ms', 'Server memory, MB'],
    rows.toSorted((a, b) => String(a[0]).localeCompare(String(b[0]))),
  );
}
