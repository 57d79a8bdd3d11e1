import type { Request } from '../../../shared/protocol/messages.ts';
import type { CallOptions } from '../../../shared/protocol/peer.ts';

type Run = (options: Required<CallOptions>) => Promise<unknown>;

export const once = (_request: Request, options: Required<CallOptions>, run: Run): Promise<unknown> => run(options);
