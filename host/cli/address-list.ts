const HEADER = /^(?:url|address|link|page|href|website)s?$/i;
const unquoted = (text: string): string =>
  text.trim().replace(/^"(.*)"$/, (_, inner: string) => inner.replaceAll('""', '"'));

/** Splits at the separators that stand outside quotes. */
const fieldsOf = (line: string, separator: string): string[] =>
  line.split(new RegExp(`${separator}(?=(?:[^"]*"[^"]*")*[^"]*$)`)).map(unquoted);

/** The addresses of a file: one a line, or a column of a table. An address may itself hold a comma. */
export function addressesIn(text: string, isCsv: boolean): string[] {
  const lines = text.split(/[\r\n]+/).filter((line) => /^\s*[^#\s]/.test(line));
  const [first = ''] = lines;
  const separator = ['\t', ';', ','].find((each) => first.trim().includes(each)) ?? '\t';
  const top = fieldsOf(first, separator);
  const named = top.findIndex((name) => HEADER.test(name));
  const shown = top.findIndex((field) => /^https?:\/\//i.test(field));
  const hasHeader = named >= 0 && shown < 0;
  const isTable = top.length > 1 && (hasHeader || isCsv || separator === '\t');
  const column = hasHeader ? named : Math.max(shown, 0);
  return lines
    .slice(Number(hasHeader))
    .map((line) => (isTable ? (fieldsOf(line, separator)[column] ?? '') : line))
    .map((address) => unquoted(address.replace(/\s+#.*/, '')))
    .filter(Boolean);
}
