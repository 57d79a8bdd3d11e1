import type { Policy } from '../player.ts';
import { need, type View } from '../view.ts';

/** What a reader knows of icons whose names are not their meanings. */
const ICON_MEANINGS: Record<string, string> = { disk: 'Save', 'seek start': 'Prev', 'seek end': 'Next' };

const linkBehindTabs: Policy = async (player, first) => {
  const [link] = first.quoted;
  let view = first;
  for (const tab of first.all('tab')) if (!view.find(link)) view = await player.click(tab);
  await player.click(view.named(link));
};

const dialogButton: Policy = (player, view) =>
  player.click(view.named(view.quoted[0] === 'x' ? 'Close' : view.quoted[0]));

export const tabs: Record<string, Policy> = {
  'click-tab': (player, view) => player.click(view.named(view.asks(/(Tab #\d)/)[0])),
  'click-tab-2': linkBehindTabs,
  async 'click-collapsible'(player, view) {
    await player.click(view.named(/^Section/));
    await player.submit();
  },
  'click-collapsible-2': linkBehindTabs,
};

export const dialogs: Record<string, Policy> = { 'click-dialog': dialogButton, 'click-dialog-2': dialogButton };

export const menus: Record<string, Policy> = {
  async 'click-menu'(player, first) {
    const path = first.asks(/^Select (.*)/)[0].split('>');
    let view = first;
    for (const [depth, name] of path.entries()) {
      const next = path[depth + 1];
      view = await player.act(next ? 'hover' : 'click', view.named(name), undefined, next);
    }
  },
  async 'click-menu-2'(player, first) {
    const [named] = first.asks(/item (?:labeled "|with the \[)(.*)["\]]/);
    const letters = (ICON_MEANINGS[named] ?? named).replaceAll(' ', '');
    const label = new RegExp(`^${[...letters].join(' ?')}$`, 'i');
    let view = await player.click(first.named('Menu'));
    if (!view.find(label)) view = await player.act('hover', view.named('Playback'), undefined, 'Stop');
    await player.click(view.named(label));
  },
  async 'navigate-tree'(player, first) {
    const [name] = first.quoted;
    const opened = new Set<string>();
    // A click on a wrong file loses, so only a folder's own switch is pressed.
    const shut = (view: View) => view.controls.find((each) => /tree/.test(each.name) && !opened.has(each.ref));
    let view = first;
    while (!view.find(name)) {
      const folder = need(shut(view), 'a folder to open');
      opened.add(folder.ref);
      view = await player.click(folder);
    }
    await player.click(view.named(name));
  },
};
