import { fail, toFailure } from '../../../shared/failure.ts';
import { parseOrigin } from '../../../shared/guard/origins.ts';

export const parseOrigins = (texts: string[]): string[] => [...new Set(texts.map(parseOrigin))];

/** For origins that stand in a file or a variable, which the error then names. */
export function originsIn(place: string, texts: string[]): string[] {
  try {
    return parseOrigins(texts);
  } catch (error) {
    const { message, next } = toFailure(error);
    return fail('bad_settings', `In ${place}, ${message}`, next);
  }
}
