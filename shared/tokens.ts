const isAsciiLetter = (code: number): boolean => (code | 32) >= 97 && (code | 32) <= 122;

/**
 * Estimates a text's tokens without a vocabulary, erring a little high. The weights follow how o200k splits text:
 * a short word with its leading space is one token, digits go in threes, and each script has its own density.
 */
export function estimateTokens(text: string): number {
  let tokens = 0;
  let letters = 0;
  let digits = 0;
  let previous = 0;
  for (let index = 0; index < text.length; index++) {
    const code = text.charCodeAt(index);
    if (isAsciiLetter(code)) {
      const startsHump = code <= 90 && previous >= 97;
      if (letters === 0 || startsHump) tokens += 1;
      else if (letters >= 6) tokens += letters >= 14 ? 0.5 : 0.15;
      letters++;
      digits = 0;
    } else if (code >= 48 && code <= 57) {
      if (digits % 3 === 0) tokens += digits === 0 && previous === 32 ? 2 : 1;
      digits++;
      letters = 0;
    } else {
      if (code >= 0x2000) tokens += code >= 0x3040 && code < 0xd800 ? 0.9 : 1.1;
      else if (code >= 128) tokens += code < 0x250 ? 0.7 : 0.42;
      else if (code !== 32) tokens += 0.85;
      letters = code >= 128 && code < 0x250 ? letters + 1 : 0;
      digits = 0;
    }
    previous = code;
  }
  return Math.ceil(tokens);
}

/** For the page script, whose code is always cold: it only has to read about enough, and the worker counts. */
export const roughTokens = (text: string): number => text.length / 4.5;
