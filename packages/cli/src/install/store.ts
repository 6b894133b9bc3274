import { existsSync, mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { isSame, readText, replace, SOURCE, STORE, type Step, word } from '@dirigo/installer';
import manifest from '../../package.json' with { type: 'json' };
import { CLIS } from '../clis.ts';
import { ptyParts } from './pty.ts';

/** This file shows that the folder is the store, and not one of the user's in the same place, such as a checkout. */
const MARKER = join(STORE, '.made-by-dirigo-setup');
const PARTS = [
  'bin',
  'dirigo.tmux',
  'integrations',
  'marketplace',
  ...CLIS.flatMap(({ marketplaceFolder }) => marketplaceFolder ?? []),
];
/** The store gets a manifest of its own, because npm cannot install beside a clone's `workspace:` dependencies. */
const MANIFEST = `${JSON.stringify({ name: 'dirigo', version: manifest.version, private: true, type: 'module' })}\n`;

export const hasStore = (): boolean => existsSync(MARKER);

const staleParts = (): [string, string][] =>
  [...PARTS.map((part): [string, string] => [part, join(SOURCE, part)]), ...ptyParts()].filter(
    ([part, original]) => !isSame(join(STORE, part), original),
  );

export const isStoreCurrent = (): boolean =>
  staleParts().length === 0 && (STORE === SOURCE || readText(join(STORE, 'package.json')) === MANIFEST);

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
    writeFileSync(join(STORE, 'package.json'), MANIFEST);
    for (const [part, original] of staleParts()) replace(join(STORE, part), original);
  };
  return [{ text: `copy itself to ${word(STORE)}`, run }];
}
