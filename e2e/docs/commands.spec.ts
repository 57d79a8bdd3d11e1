import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import type { Command } from 'commander';
import { isRun, NOT_RUN } from './not-run.ts';
import { argumentsOf, commandsOf, PAGES, ROOT, tokensOf } from './pages.ts';
import { SCENES } from './scenes.ts';
import { test } from './stage.ts';

const inBlocks = PAGES.flatMap(commandsOf);
const inSentences = PAGES.flatMap(tokensOf).flatMap((token) => (token.type === 'codespan' ? token.text : []));

/** What the real parser says against some arguments. No command is carried out. */
async function objection(args: string[]) {
  const program = (await import('../../host/cli/program.ts')).createProgram();
  const disarm = (command: Command) => {
    if (!command.commands.length) command.action(() => {});
    command.configureOutput({ writeOut() {}, writeErr() {} }).commands.forEach(disarm);
  };
  disarm(program);
  return program.parseAsync(args, { from: 'user' }).then(
    () => undefined,
    (error) => error,
  );
}

test('every command is in a scene, or has a reason not to be', () => {
  for (const page of new Set([...PAGES, ...Object.keys(SCENES)])) {
    const listed = SCENES[page]?.steps.map(([words]) => expect.stringContaining(words)) ?? [];
    expect
      .soft(commandsOf(page).filter(isRun), `List the commands of ${page} in scenes.ts or not-run.ts`)
      .toEqual(listed);
  }
  expect(NOT_RUN.filter(([listed]) => !inBlocks.some((command) => listed.test(command)))).toEqual([]);
});

test('the parser takes every command, and knows the names and flags that sentences give', async () => {
  expect((await objection(['read', 'example.com', '--no-such-flag'])).code).toBe('commander.unknownOption');
  for (const command of [...inBlocks, ...inSentences]) {
    const args = argumentsOf(command);
    if (!args?.length) continue;
    const error = await objection(args);
    const isPartial = !inBlocks.includes(command) && !/unknown/.test(error?.code);
    if (!isPartial) expect.soft(error?.message, command).toBeUndefined();
  }
});

test('every script that is named is in package.json', () => {
  const { scripts } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));
  // After --start it is a script of the reader's app.
  const named = [...inBlocks, ...inSentences].flatMap(
    (text) => text.match(/(?<=(?<!--start ")npm run (?:-s )?)\w[\w:-]*/g) ?? [],
  );
  expect(named).toContain('bench');
  expect(named.filter((name) => !(name in scripts))).toEqual([]);
});

test.describe('as typed', () => {
  test.skip(process.platform !== 'linux', 'The stage is made of shell scripts, and of a keychain for Linux');
  for (const [page, { quick, given, steps }] of Object.entries(SCENES)) {
    test(`the commands of ${page} work`, { tag: quick ? [] : '@slow' }, async ({ stage }) => {
      test.slow();
      await given?.(stage);
      const commands = commandsOf(page).filter(isRun);
      for (const [index, [, prints, how]] of steps.entries())
        await test.step(commands[index], () => stage.run(commands[index], prints, how));
    });
  }
});
