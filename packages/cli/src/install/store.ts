import { existsSync, mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { isSame, replace, SCRIPT, SOURCE, STORE, type Step, word } from '@dirigo/installer';
import { CLIS } from '../clis.ts';

/** Tells the store from a folder of the user's in the same place, such as a checkout. */
const MARKER = join(STORE, '.made-by-dirigo-setup');
const PARTS = [
  'package.json',
  'bin',
  'dirigo.tmux',
  'integrations',
  'marketplace',
  ...CLIS.flatMap(({ marketplaceFolder }) => marketplaceFolder ?? []),
];

export const hasStore = (): boolean => existsSync(MARKER);

/** The packages that `dirigo run` loads, by their place in the store. They are optional, so there may be none. */
function ptyParts(): [string, string][] {
  const [loader, binary] = ['@lydell/node-pty', `@lydell/node-pty-${process.platform}-${process.arch}`];
  try {
    const loaderFile = createRequire(SCRIPT).resolve(loader);
    const binaryFile = createRequire(loaderFile).resolve(`${binary}/pty.node`);
    return [
      [join('node_modules', loader), dirname(loaderFile)],
      [join('node_modules', binary), dirname(binaryFile)],
    ];
  } catch {
    return [];
  }
}

export const hasPty = (): boolean => ptyParts().length > 0 || existsSync(join(STORE, 'node_modules/@lydell'));

const staleParts = (): [string, string][] =>
  [...PARTS.map((part): [string, string] => [part, join(SOURCE, part)]), ...ptyParts()].filter(
    ([part, original]) => !isSame(join(STORE, part), original),
  );

export const isStoreCurrent = (): boolean => staleParts().length === 0;

export function storeSteps(): Step[] {
  const missing = PARTS.find((part) => !existsSync(join(SOURCE, part)));
  if (missing) throw new Error(`${word(SOURCE)} has no ${missing}. Install Dirigo again.`);
  if (isStoreCurrent()) return [];
  if (!hasStore() && existsSync(STORE) && readdirSync(STORE).length > 0) {
    throw new Error(`${word(STORE)} holds files that setup did not put there. Move it, or set XDG_DATA_HOME.`);
  }
  const run = () => {
    mkdirSync(STORE, { recursive: true });
    writeFileSync(MARKER, '`dirigo setup` made this folder, and `dirigo remove` deletes it.\n');
    for (const [part, original] of staleParts()) replace(join(STORE, part), original);
  };
  return [{ text: `copy itself to ${word(STORE)}`, run }];
}
