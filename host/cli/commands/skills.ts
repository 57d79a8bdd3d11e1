import { Command } from 'commander';
import { describeFailure, toFailure } from '../../../shared/failure.ts';
import { counted } from '../../../shared/text.ts';
import { chooseSkills, deleteSkills, type Site } from '../../skills/choose.ts';
import { exportSkills, importSkills, parseExport } from '../../skills/exchange.ts';
import type { SkillFiles } from '../../skills/files.ts';
import { isFlow } from '../../skills/format.ts';
import { healthOf } from '../../skills/health.ts';
import { skillFiles } from '../../skills/store.ts';
import { expandPath } from '../../store/places.ts';
import { saveFile } from '../../store/saved-files.ts';
import type { Settings } from '../../store/setting-table.ts';
import { createDispatcher } from '../../tools/dispatcher.ts';
import { refreshSkill } from '../../tools/extraction/refresh-skill.ts';
import { repeated } from '../flag-values.ts';
import type { FlowFlags } from '../flow-commands.ts';
import { readGiven } from '../given-file.ts';
import { columns, print } from '../output.ts';
import { addSettingFlags, settingsOf, withSession } from '../with-session.ts';

interface Call {
  files: SkillFiles;
  settings: Settings;
  words: string[];
  flags: FlowFlags;
}

const WHICH = 'Ids of skills, names of flows, or domains';
const total = (sites: Site[]): string => counted(sites.flatMap(({ skills }) => skills).length, 'skill');

async function list({ files, settings, words, flags }: Call): Promise<void> {
  const rows = (await chooseSkills(files, words)).flatMap(({ domain, skills }) =>
    skills.map((skill) => {
      const { id, path, kind, name, successes, failures, usedAt } = skill;
      return { id, domain, path, kind, name, health: healthOf(skill, settings), successes, failures, usedAt };
    }),
  );
  if (flags.json) return print(JSON.stringify(rows));
  if (!rows.length)
    return print(
      `No skills in ${files.folder} yet. \`tabsight extract\` learns them, and \`tabsight skills save\` keeps a flow.`,
    );
  const head = ['id', 'domain', 'path', 'kind', 'name', 'health', 'worked', 'failed', 'last used'];
  print(columns([head, ...rows.map((row) => Object.values({ ...row, usedAt: row.usedAt.slice(0, 10) }))]));
}

async function show({ files, words }: Call): Promise<void> {
  const sites = await chooseSkills(files, words);
  const skills = sites.flatMap(({ domain, skills }) => skills.map((skill) => ({ domain, ...skill })));
  print(JSON.stringify(skills, null, 2));
}

async function remove({ files, words }: Call): Promise<void> {
  const sites = await chooseSkills(files, words);
  await deleteSkills(files, sites);
  print(`Deleted ${total(sites)}.`);
}

async function refresh({ files, settings, words }: Call): Promise<void> {
  const chosen = (await chooseSkills(files, words)).flatMap((site) => site.skills);
  // A domain's flows are passed over, unless there is nothing else to say.
  const skills = chosen.every(isFlow) ? chosen : chosen.filter((skill) => !isFlow(skill));
  await withSession(settings, { clientName: 'command line', orLaunch: true }, async (session) => {
    const dispatch = createDispatcher(session, settings);
    for (const skill of skills) {
      try {
        await refreshSkill(skill, files, dispatch);
        print(`${skill.id}: learned again from ${skill.example}`);
      } catch (error) {
        print(`${skill.id}: ${describeFailure(toFailure(error))}`, process.stderr);
        process.exitCode = 1;
      }
    }
  });
}

async function exportTo({ files, settings, words, flags }: Call): Promise<void> {
  const sites = await chooseSkills(files, words);
  if (!flags.out) return print(exportSkills(sites));
  const { path } = await saveFile(expandPath(flags.out), exportSkills(sites), settings);
  print(`Wrote ${total(sites)} to ${path}.`);
}

async function importFrom({ files, words: [path = ''], flags }: Call): Promise<void> {
  const sites = parseExport(await readGiven(path), path);
  const { added, replaced, skipped } = await importSkills(files, sites, Boolean(flags.replace));
  print(`Added ${counted(added, 'skill')}${replaced ? `, and replaced ${replaced}` : ''}.`);
  for (const reason of skipped) print(`Skipped: ${reason}.`, process.stderr);
}

const run = async ({ settings, words: [name = ''], flags }: Call): Promise<void> =>
  (await import('../flow-commands.ts')).runCommand(settings, name, flags);

const save = async ({ settings, words, flags }: Call): Promise<void> =>
  (await import('../flow-commands.ts')).saveCommand(settings, words, flags);

export function skillsCommand(): Command {
  const skills = new Command('skills').description('See and manage what Tabsight has learned of sites, and run flows');
  const add = (name: string, description: string, work: (call: Call) => Promise<void>): Command => {
    const command = skills.command(name).description(description);
    return command.action(async () => {
      const settings = await settingsOf(command);
      const files = skillFiles(settings);
      await work({ files, settings, words: command.args, flags: command.opts() }).finally(() => {
        for (const note of files.notes) print(`Note: ${note}.`, process.stderr);
      });
    });
  };
  add('list', 'List skills and their health', list).argument('[which...]', WHICH).option('--json', 'Print JSON');
  add('show', 'Print what skills hold, as JSON', show).argument('<which...>', WHICH);
  add('run', 'Replay a flow with no model, once or for each row of a CSV file', run)
    .argument('<name>', "The flow's name or id")
    .option('--set <name=value>', 'A value for a parameter; repeat it for more', repeated)
    .option('--csv <file>', 'Run it for each row, but for those that an earlier run of this file began')
    .option('--retry <which>', 'Also run the rows left failed, unknown or failed,unknown')
    .option('--restart', 'Run every row, whatever earlier runs did')
    .option('--out <file>', 'Write the result to this file, as CSV or JSON by its ending')
    .option('--json', 'Print JSON');
  add('save', 'Keep a successful run as a flow', save)
    .argument('<run>', "The run's id, the start of one, or last")
    .argument('<name>', 'A name for the flow')
    .option('--replace', 'Replace the flow of that name')
    .option('--json', 'Print JSON');
  add('delete', 'Forget skills', remove).argument('<which...>', WHICH);
  add('refresh', 'Open the page that a skill was learned on, and learn it again', refresh).argument(
    '<which...>',
    WHICH,
  );
  add('export', 'Write skills to share; all of them unless some are named', exportTo)
    .argument('[which...]', WHICH)
    .option('--out <file>', 'Write to this file instead of printing');
  add('import', 'Add the skills of an exported file', importFrom)
    .argument('<file>', 'The file, or - for standard input')
    .option('--replace', 'Replace your skills that have the same id, and flows of the same name');
  return addSettingFlags(skills);
}
