// An editor installs only a VSIX, which is a zip. Git keeps the extension as text, and setup zips it.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { zipSync } from 'fflate';

/** With a fixed date and order, the same files always give the same bytes. A zip holds local time. */
const DATE = new Date(2000, 0, 1);

/** The editor loads a README's pictures only from the web. A marketplace's copy gets such addresses from `vsce`. */
function contentOf(path: string): Buffer {
  const content = readFileSync(path);
  return path.endsWith('README.md') ? Buffer.from(`${content}`.replace(/^!\[.*\s*/gm, '')) : content;
}

/** The editor reads only `extension/`. The XML files that `vsce` adds are for the marketplaces. */
export function vsixOf(folder: string): Buffer {
  const files = readdirSync(folder)
    .sort()
    .map((name) => [`extension/${name}`, contentOf(join(folder, name))]);
  return Buffer.from(zipSync(Object.fromEntries(files), { mtime: DATE }));
}
