import { z } from 'zod';
import { LIMITS } from '../limits.ts';
import type { Obstacle } from './obstacle.ts';

const origins = z.array(z.string()).min(1);
const sealed = z.object({ ref: z.int(), seal: z.string() });

/** The field that a secret is for, and the origins that its frame, and the page round that, may have. */
const binding = sealed.extend({ origins, pageOrigins: origins.optional() });
export type Binding = z.output<typeof binding>;

/** What makes a batch of steps a protected fill. */
export const protection = z.object({
  /** The form's fields, filled or not. */
  observed: z.array(sealed).max(LIMITS.formFields),
  /** One for each step; null where its value is no secret. */
  bindings: z.array(binding.nullable()),
  /** What to mask from now on: the secrets whole, and as they are typed. */
  values: z.array(z.string().max(LIMITS.secretChars)).max(LIMITS.maskedSecrets),
});
export type Protection = z.output<typeof protection>;

export interface SecretCalls {
  /** Null if the ref's own element is gone, whatever took its place. */
  sealed(request: { ref: number }): { origin: string; seal: string } | null;
  /** Checks and types in one go. `keys` sends an event for each key, which input masks may need. */
  enterSecret(request: Binding & { value: string; keys: boolean }): { chosen?: string } | Obstacle;
  /** The document's texts, and with `fields` what its fields hold, with a tag between each two. */
  shownText(request: { fields: boolean }): string;
  /** Greys out these places of the last `shownText`, and every field that was given a secret. */
  blank(request: { spans: [number, number][] }): null;
  unblank(request: null): null;
}
