import { covers, coversAny } from './hosts.ts';

export type Access = 'read' | 'act' | 'never';

/** What the user has decided about a host and those below it. */
export interface SiteRule {
  host: string;
  /** Without it, the site is treated as one with no rule. */
  access?: Access;
  /** Paying, sending, deleting, publishing, uploads and cookie exports need no confirmation. */
  unconfirmed?: boolean;
  /** Scripts may run though the user is signed in. */
  scripts?: boolean;
}

export interface SiteRules {
  /** Which sites without a rule are asked about: signed-in and private ones, every one, or none. */
  ask: 'signed-in' | 'every' | 'none';
  sites: SiteRule[];
  /** Text read on `from` may be typed into `to`, or put in its addresses. */
  pairs: { from: string; to: string }[];
}

/** A client's own lists, which can only take away. */
export interface ClientSites {
  allow?: string[];
  deny?: string[];
}

export const NO_RULES: SiteRules = { ask: 'signed-in', sites: [], pairs: [] };

/** The rules that cover a host, the most specific first. */
export const rulesFor = ({ sites }: SiteRules, host: string): SiteRule[] =>
  sites.filter((rule) => covers(rule.host, host)).sort((a, b) => b.host.length - a.host.length);

/** A denial at any level wins; otherwise the most specific rule does. */
export function ruledAccess(rules: SiteRules, host: string): Access | undefined {
  const levels = rulesFor(rules, host).flatMap(({ access }) => access ?? []);
  return levels.includes('never') ? 'never' : levels[0];
}

export const clientPermits = ({ allow, deny = [] }: ClientSites, host: string): boolean =>
  !coversAny(deny, host) && (!allow || coversAny(allow, host));
