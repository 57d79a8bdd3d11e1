import { Command } from 'commander';
import { describeFinding, type Finding } from '../../setup/doctor/finding.ts';
import { print } from '../output.ts';
import { addSettingFlags } from '../with-session.ts';

export const doctorCommand = (): Command =>
  addSettingFlags(
    new Command('doctor')
      .description('Test each hop between a client and the browser, and name the fix for any fault')
      .option('--json', 'Print the findings as JSON'),
  ).action(async ({ json }: { json?: boolean }, command: Command) => {
    const { examine } = await import('../../setup/doctor/examine.ts');
    const findings: Finding[] = [];
    for await (const finding of examine(command.optsWithGlobals())) {
      findings.push(finding);
      if (!json) print(describeFinding(finding));
    }
    const ok = findings.every(({ status }) => status !== 'fault');
    if (json) print(JSON.stringify({ ok, findings }));
    else print(ok ? '\nNo faults.' : '\nFix the first fault first: the later ones may follow from it.');
    if (!ok) process.exitCode = 1;
  });
