import { existsSync } from 'node:fs';
import { join, posix } from 'node:path';
import { expect, test } from '@playwright/test';
import { PAGES, ROOT, tokensOf } from './pages.ts';

/** As GitHub makes them. */
const anchorsOf = (page: string) =>
  tokensOf(page).flatMap((token) =>
    token.type === 'heading'
      ? token.text
          .toLowerCase()
          .replace(/[^\p{L}\p{N}_ -]/gu, '')
          .replaceAll(' ', '-')
      : [],
  );

const linksOf = (page: string) =>
  tokensOf(page)
    .flatMap((token) => {
      if (token.type === 'html') return token.text.match(/(?<=(?:src|href)=")[^"]+/g) ?? [];
      return token.type === 'link' || token.type === 'image' ? token.href : [];
    })
    .filter((href) => !URL.canParse(href))
    .map((href) => {
      const [path, anchor] = href.split('#');
      return { page, file: path ? posix.join(posix.dirname(page), path) : page, anchor };
    });

test('every link leads to a file, and to a heading in it', () => {
  const anchors = new Map(PAGES.map((page) => [page, anchorsOf(page)]));
  const broken = PAGES.flatMap(linksOf).filter(
    ({ file, anchor }) => !existsSync(join(ROOT, file)) || (anchor && !anchors.get(file)?.includes(anchor)),
  );
  expect(broken).toEqual([]);
});

test('the README lists every page', () => {
  const listed = linksOf('README.md').map(({ file }) => file);
  expect(PAGES.filter((page) => !listed.includes(page))).toEqual(['README.md']);
});
