#!/usr/bin/env node
import { CommanderError } from 'commander';
import { describeFailure, type Failure, toFailure } from '../../shared/failure.ts';
import { errorCode } from '../store/files.ts';
import { print } from './output.ts';
import { createProgram } from './program.ts';
import { notRun } from './testing/report.ts';

/** Their JSON has the shape of a result, even where they could not start. */
const TEST_COMMANDS = ['test', 'replay', 'strict-verify'];

const program = createProgram();

function misuse({ message }: CommanderError): Failure {
  const cause = message
    .replace(/^error: /, '')
    .replace(/\s+/g, ' ')
    .replace(/\.?$/, '.');
  return { code: 'invalid_argument', message: cause, next: 'Run `tabsight help` for the commands and their flags.' };
}

function report(failure: Failure): void {
  const isTest = TEST_COMMANDS.includes(program.args[0] ?? '');
  // Commander stops at the first flag that it cannot take, which may come before this one.
  if (process.argv.includes('--json')) print(JSON.stringify(isTest ? notRun(failure, 0) : { error: failure }));
  else print(describeFailure(failure), process.stderr);
  // A command may have chosen its own status for a failure.
  process.exitCode ??= failure.code === 'invalid_argument' || failure.code === 'bad_settings' ? 2 : 1;
}

// A reader such as `head` may leave before everything is written.
process.stdout.on('error', (error) => errorCode(error) === 'EPIPE' || console.error(error));

try {
  // Left to guess, commander takes the script for a command under Electron, which is Claude Desktop's Node.
  await program.parseAsync(process.argv);
} catch (error) {
  if (!(error instanceof CommanderError)) report(toFailure(error));
  else if (!/^commander\.(help|version)/.test(error.code)) report(misuse(error));
}
