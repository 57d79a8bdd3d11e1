import browser from 'webextension-polyfill';
import { siteOf } from '../../../shared/guard/hosts.ts';
import { ANSWERS } from '../../../shared/guard/questions.ts';
import type { SiteRules } from '../../../shared/guard/rules.ts';
import type { PanelCommand } from '../../../shared/panel.ts';
import { answerQuestion, openQuestions } from '../guard/questions.ts';
import { changeSiteRule, changeSiteRules, siteRules } from '../guard/site-rules.ts';
import { dismissJob, stopJob, stopJobIn } from '../jobs/run.ts';
import type { Link } from '../link/link.ts';
import { identity, setPreferences } from '../preferences.ts';
import { lendTab, takeBack } from '../sharing/lending.ts';
import { regroup } from '../tabs/groups.ts';
import { leaseOf, saveLeases } from '../tabs/leases.ts';
import { clearActivity, logActivity } from './activity.ts';
import { resume, stop } from './stop.ts';

type Commands = {
  [Type in PanelCommand['type']]: (command: Extract<PanelCommand, { type: Type }>, link: Link) => unknown;
};

const pairsWithout = (from: string, to: string): SiteRules['pairs'] =>
  siteRules().pairs.filter((pair) => pair.from !== from || pair.to !== to);

const COMMANDS: Commands = {
  stop,
  resume,
  clearActivity,
  stopJob,
  dismissJob,
  reconnect: (_command, link) => link.reconnect(),
  groupTabs: ({ groupTabs }) => setPreferences({ groupTabs }).then(regroup),
  lend: ({ id, session }) => lendTab(id, session),
  ask: ({ ask }) => changeSiteRules({ ask }),
  changeRule: ({ rule }) => changeSiteRule(rule),
  removeRule: ({ host }) => changeSiteRules({ sites: siteRules().sites.filter((rule) => rule.host !== host) }),
  removePair: ({ from, to }) => changeSiteRules({ pairs: pairsWithout(from, to) }),

  // Text is followed from site to site, whichever of their hosts shows it.
  addPair(hosts) {
    const [from, to] = [siteOf(hosts.from), siteOf(hosts.to)];
    return changeSiteRules({ pairs: [...pairsWithout(from, to), { from, to }] });
  },

  answer({ id, answer }) {
    const question = openQuestions().find((open) => open.id === id);
    if (!question) return;
    const { client, action, site, kind } = question;
    const labels: Record<string, string> = ANSWERS[kind];
    logActivity({ client, site, what: `Asked to ${action}`, outcome: `You: ${labels[answer]}`, tone: 'user' });
    answerQuestion(id, answer);
  },

  takeBack({ id }) {
    stopJobIn(id);
    return takeBack(id);
  },

  revoke({ session, grant }) {
    const record = leaseOf(session)?.record;
    if (record) record.granted = record.granted.filter((each) => each !== grant);
    saveLeases();
  },

  async rename({ profileName }, link) {
    await setPreferences({ profileName });
    link.emit({ type: 'event', name: 'identity', identity: identity() });
  },

  async showTab({ id }) {
    const { windowId } = await browser.tabs.update(id, { active: true });
    if (windowId !== undefined) await browser.windows.update(windowId, { focused: true });
  },
};

/** Carries out what the user asked for in the popup. */
export async function obey(command: PanelCommand, link: Link): Promise<void> {
  await COMMANDS[command.type](command as never, link);
}
