import { z } from 'zod';

export const SECRET_NAME = /^[a-z\d][\w.-]{0,63}$/i;

/** `shop-password`, `Shop.Password` and `SHOP_PASSWORD` name one secret, since a variable can spell only the last. */
export const keyOf = (name: string): string => name.trim().toUpperCase().replace(/[.-]/g, '_');

const text = z.string().min(1);
const origins = z.array(text).min(1);
const binding = { name: z.string().regex(SECRET_NAME), origins, pageOrigins: origins.optional() };

/** Where a secret may go and where its value is. Strict, so that a misspelt `pageOrigins` cannot loosen it. */
export const secretRecord = z.discriminatedUnion('source', [
  z.strictObject({ ...binding, source: z.literal('keychain'), account: text }),
  z.strictObject({ ...binding, source: z.literal('env'), variable: text }),
  z.strictObject({ ...binding, source: z.literal('command'), command: z.tuple([text], z.string()) }),
]);

export type SecretRecord = z.output<typeof secretRecord>;

export interface SecretEntry {
  name: string;
  /** The exact origins of the frames that may get it. */
  origins: string[];
  /** If given, the top page must be of one of these too. */
  pageOrigins?: string[];
  source: 'keychain' | 'env' | 'command';
}

export const entryOf = ({ name, origins, pageOrigins, source }: SecretEntry): SecretEntry => ({
  name,
  origins,
  ...(pageOrigins && { pageOrigins }),
  source,
});

export const named = (records: SecretRecord[], name: string): SecretRecord | undefined =>
  records.find((record) => keyOf(record.name) === keyOf(name));
