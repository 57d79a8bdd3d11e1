import type { INSPECTION_METHODS } from '../../../shared/protocol/inspection-methods.ts';
import type { Performers } from '../work.ts';
import { delta } from './delta/delta.ts';
import { emulate } from './emulate.ts';
import { info } from './info.ts';
import { readLogs } from './logs/read.ts';
import { evaluate } from './script/evaluate.ts';
import { verify } from './verify.ts';

export const INSPECTION_PERFORMERS: Performers<keyof typeof INSPECTION_METHODS> = {
  verify,
  delta,
  info,
  emulate,
  logs: readLogs,
  evaluate,
};
