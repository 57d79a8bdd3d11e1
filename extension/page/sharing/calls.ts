import type { SharingCalls } from '../../../shared/protocol/sharing-calls.ts';
import { selection } from './selection.ts';
import { wall } from './wall.ts';

export const SHARING_CALLS: SharingCalls = { wall, selection };
