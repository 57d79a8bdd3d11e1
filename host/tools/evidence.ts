import { fail } from '../../shared/failure.ts';
import { LIMITS } from '../../shared/limits.ts';
import { sealJson } from '../../shared/replies.ts';
import { clip } from '../../shared/text.ts';
import { estimateTokens } from '../../shared/tokens.ts';
import { listSessions } from '../runs/listing.ts';
import { verifyRun } from '../runs/verify.ts';
import { allowedPath } from '../store/allowed-paths.ts';
import type { Handlers, Presentation } from './handler.ts';

const LISTED = { usually: 20, most: 100 };
const PROBLEMS = 50;
const TEXT_CHARS = 200;

/** Goals, summaries and evidence may quote a page at any length. */
const brief = (data: object): Presentation => ({
  text: sealJson(JSON.stringify(data, (_key, value) => (typeof value === 'string' ? clip(value, TEXT_CHARS) : value))),
});

export const EVIDENCE_HANDLERS: Handlers<'verify_session' | 'list_sessions' | 'codegen'> = {
  verify_session: {
    run: ({ id }, { settings }) => verifyRun(settings, id),
    present: ({ problems, ...rest }) =>
      brief({ ...rest, problems: problems.slice(0, PROBLEMS), more: problems.slice(PROBLEMS).length || undefined }),
  },
  list_sessions: {
    run: ({ status, host, since, limit = LISTED.usually }, { settings }) =>
      listSessions(settings, { statuses: status && [status], host, since }, Math.min(limit, LISTED.most)),
    present: brief,
  },
  codegen: {
    async run({ id, out }, { settings }) {
      const { generateSpec } = await import('../runs/codegen/generate.ts');
      const spec = await generateSpec(settings, id, out, (path) => allowedPath(path, settings));
      if (estimateTokens(spec.code ?? '') > LIMITS.contentTokens)
        fail('too_large', 'The spec is too long for a reply.', 'Give a file in `out`.');
      return spec;
    },
    present: (data) => ({ text: sealJson(JSON.stringify(data)) }),
  },
};
