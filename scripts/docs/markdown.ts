export const code = (text: unknown): string => `\`${text}\``;

export const fenced = (language: string, text: string): string => `\`\`\`${language}\n${text}\n\`\`\``;

/** A table, or nothing when there are no rows. */
export function table(headings: string[], rows: string[][]): string {
  const line = (cells: string[]): string => `| ${cells.map((cell) => cell.replaceAll('|', '\\|')).join(' | ')} |`;
  return rows.length ? [headings, headings.map(() => '---'), ...rows].map(line).join('\n') : '';
}

export const sentence = (text: string): string => text.replace(/(?<![.?!])$/, '.');

export const page = (title: string, source: string, ...blocks: string[]): string =>
  `${[`# ${title}`, `<!-- Written by \`npm run docs\` from ${source}. -->`, ...blocks].filter(Boolean).join('\n\n')}\n`;
