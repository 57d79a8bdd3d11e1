import type { SHARING_METHODS } from '../../../shared/protocol/sharing-methods.ts';
import type { Errand, Performers } from '../work.ts';
import { borrow } from './borrow.ts';
import { help } from './help.ts';
import { hold } from './idle.ts';

export const SHARING_PERFORMERS: Performers<keyof typeof SHARING_METHODS, Errand> = { borrow, help, hold };
