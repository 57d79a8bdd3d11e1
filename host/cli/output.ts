// biome-ignore lint/suspicious/noControlCharactersInRegex: these are the characters to keep from a terminal
const CONTROL_CHARACTERS = /[\u0000-\u0008\u000b-\u001f\u007f-\u009f]/g;

/** Prints a line that may hold a page's text, which must not be able to send the terminal commands. */
export function print(text: string, stream: NodeJS.WriteStream = process.stdout): void {
  stream.write(`${text.replace(CONTROL_CHARACTERS, '').trimEnd()}\n`);
}
