import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { ROOT } from '../harness/paths.ts';
import { PAGES, read, SCRIPTS, SOURCES, withoutTypes } from './sources.ts';

const proseOf = (page: string) => read(page).replace(/^ *```.*?^ *```/gms, '');

/** The anchors that GitHub gives a page's headings. */
const anchorsOf = (page: string) =>
  [...proseOf(page).matchAll(/^#+ (.*)/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\p{N} _-]/gu, '')
      .replaceAll(' ', '-'),
  );

function resolves(page: string, link: string) {
  const [path, anchor] = link.split('#');
  const target = path ? join(dirname(page), path) : page;
  return existsSync(join(ROOT, target)) && (anchor === undefined || anchorsOf(target).includes(anchor));
}

test('each relative link leads to a file, and to a heading in it', () => {
  const links = PAGES.flatMap((page) =>
    [...proseOf(page).matchAll(/\]\((?!\w+:)(.+?)\)/g)].map(([, link]) => ({ page, link })),
  );
  expect(links.length).toBeGreaterThan(0);
  expect(links.filter(({ page, link }) => !resolves(page, link))).toEqual([]);
});

test('each page of the manual that a file names by its path is there', () => {
  // A comment in the code may cite another project's manual.
  const textOf = (file: string) => (SOURCES.includes(file) ? withoutTypes(read(file)) : read(file));
  const files = [...PAGES, ...SOURCES, ...SCRIPTS].filter((file) => read(file).includes('docs/'));
  const names = files.flatMap((file) =>
    [...textOf(file).matchAll(/(?<![\w/])docs\/[\w-]+\.md/g)].map(([page]) => ({ file, page })),
  );
  expect(names.filter(({ page }) => !PAGES.includes(page))).toEqual([]);
});

test('each changeset names `dirigo`, or it would be missing from the changelog', () => {
  const changesets = PAGES.filter((page) => page.startsWith('.changeset/'));
  expect(changesets.filter((page) => !/^["']?dirigo["']?:/m.test(read(page)))).toEqual([]);
});
