import { fail } from '../../../shared/failure.ts';
import type { Point } from '../../../shared/protocol/page-calls.ts';
import type { Tab } from '../tabs/tab.ts';
import { command, type Page } from '../work.ts';

/** Where in the document a screenshot starts, and its pixels per CSS pixel. */
type Shot = Point & { scale: number };

const shots = new WeakMap<Tab, Shot & { commits: number }>();

export function rememberShot(tab: Tab, shot: Shot): void {
  shots.set(tab, { ...shot, commits: tab.loading.commits });
}

/** Takes a point in the last screenshot of this page to the viewport; with no screenshot it is there already. */
export async function fromShot(page: Page, { x, y }: Point): Promise<Point> {
  const { cssVisualViewport: view } = await command(page, 'Page.getLayoutMetrics');
  const last = shots.get(page.tab);
  const shot = last?.commits === page.tab.loading.commits ? last : { x: view.pageX, y: view.pageY, scale: 1 };
  const point = { x: shot.x + x / shot.scale - view.pageX, y: shot.y + y / shot.scale - view.pageY };
  if (point.x >= 0 && point.y >= 0 && point.x < view.clientWidth && point.y < view.clientHeight) return point;
  return fail(
    'hidden',
    `The point ${x},${y} is not on screen.`,
    'Scroll to it and take a new screenshot, or use a ref.',
  );
}
