const TYPES = { csv: 'text/csv', json: 'application/json' };

/** Spreadsheets read a CSV file as UTF-8 only if it starts with a byte order mark. */
export function download(name: string, format: keyof typeof TYPES, text: string): void {
  const href = URL.createObjectURL(new Blob([format === 'csv' ? '\ufeff' : '', text], { type: TYPES[format] }));
  const stem = name.replace(/[^\p{L}\p{N}\p{M}]+/gu, '-').replace(/^-|-$/g, '');
  Object.assign(document.createElement('a'), { href, download: `${stem.slice(0, 60) || 'table'}.${format}` }).click();
}
