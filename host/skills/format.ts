import { z } from 'zod';
import { hostOf, parseHostRule } from '../../shared/guard/hosts.ts';
import { fold } from '../../shared/text.ts';

export const SKILLS_VERSION = 1;

const tally = z.int().min(0).default(0);

/** Loose, so that what a later release adds to a skill survives this one's writes. */
const skill = z.looseObject({
  id: z.string().regex(/^[\w-]{1,40}$/),
  /** `map`, `fields`, `list` or `flow`. It says what `data` holds. */
  kind: z.string(),
  /** Tells skills of one kind apart: a template's name, or a schema's digest. */
  name: z.string(),
  /** The tool's arguments that it was learned with, by which it is learned again. */
  request: z.record(z.string(), z.unknown()).optional(),
  path: z.string(),
  fingerprint: z.string(),
  /** The page that it was learned on. */
  example: z.url({ protocol: /^https?$/ }),
  learnedAt: z.string(),
  usedAt: z.string(),
  successes: tally,
  failures: tally,
  failuresInRow: tally,
  data: z.unknown(),
});

export type Skill<Data = unknown> = Pick<z.output<typeof skill>, Exclude<keyof typeof skill.shape, 'data'>> & {
  data: Data;
};

export const isFlow = ({ kind }: Skill): boolean => kind === 'flow';

/** A flow's name is its own on all sites, in any case and spacing. */
export const isFlowNamed = (skill: Skill, name: string): boolean => isFlow(skill) && fold(skill.name) === fold(name);

/** `www.` makes no other site. */
export const domainOf = (address: string): string | undefined =>
  (/^[a-z]+:\/\//i.test(address) ? hostOf(address) : parseHostRule(address))?.replace(/^www\./, '');

export const siteSkills = z
  .looseObject({
    version: z.literal(SKILLS_VERSION),
    domain: z.string().transform(domainOf).pipe(z.string('expected a host such as example.com')),
    skills: z.array(skill),
  })
  .refine(
    ({ domain, skills }) => skills.every(({ example }) => domainOf(example) === domain),
    'every example must be a page of the domain',
  );

/** The first few things that are wrong with a file. */
export const faultsOf = ({ issues }: z.ZodError): string =>
  issues
    .slice(0, 3)
    .map(({ path, message }) => (path.length ? `${z.core.toDotPath(path)}: ${message}` : message))
    .join('; ');

export interface SiteSkills {
  version: typeof SKILLS_VERSION;
  domain: string;
  skills: Skill[];
}
