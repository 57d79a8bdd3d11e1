import type { SecretCalls } from '../../../shared/protocol/secret-calls.ts';
import { blank, shownText, unblank } from './blanking.ts';
import { enterSecret, sealed } from './entering.ts';

export const SECRET_CALLS: SecretCalls = { sealed, enterSecret, shownText, blank, unblank };
