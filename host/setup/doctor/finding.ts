import { toFailure } from '../../../shared/failure.ts';

/** The outcome of testing one hop. A warning does not stop Tabsight from working; a fault does. */
export interface Finding {
  check: string;
  status: 'ok' | 'warning' | 'fault';
  message: string;
  fix?: string;
}

export const RUN_SETUP = 'Run `tabsight setup`.';

export const ok = (check: string, message: string): Finding => ({ check, status: 'ok', message });
export const warning = (check: string, message: string, fix: string): Finding => ({
  check,
  status: 'warning',
  message,
  fix,
});
export const fault = (check: string, message: string, fix: string): Finding => ({
  check,
  status: 'fault',
  message,
  fix,
});

/** Runs a test. What it throws is a fault, so that one broken hop does not hide the others. */
export async function tested(check: string, fix: string, test: () => Promise<Finding>): Promise<Finding> {
  try {
    return await test();
  } catch (error) {
    const { code, message, next } = toFailure(error);
    // The advice that comes with these is to run the doctor.
    return fault(check, message, ['internal', 'disconnected', 'timeout'].includes(code) ? fix : next);
  }
}

export function describeFinding({ check, status, message, fix }: Finding): string {
  const line = `${status.padEnd(8)} ${check}: ${message}`;
  return fix ? `${line}\n${' '.repeat(8)} Fix: ${fix}` : line;
}
