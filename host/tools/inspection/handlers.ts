import type { INSPECTION_TOOLS } from '../../../shared/tools/inspection.ts';
import type { Handlers } from '../handler.ts';
import { delta } from './delta.ts';
import { emulate } from './emulate.ts';
import { evaluateJs } from './evaluate-js.ts';
import { info } from './info.ts';
import { networkLogs } from './network-logs.ts';
import { verify } from './verify.ts';

export const INSPECTION_HANDLERS: Handlers<(typeof INSPECTION_TOOLS)[number]['name']> = {
  browser_verify: verify,
  browser_delta: delta,
  browser_info: info,
  browser_emulate: emulate,
  browser_evaluate_js: evaluateJs,
  browser_get_network_logs: networkLogs,
};
