// `dirigo run` needs one native package, which cannot be bundled. A bare clone does not have it.
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { command, SCRIPT, STORE, STORED_SCRIPT, type Step } from '@dirigo/installer';
import manifest from '../../package.json' with { type: 'json' };
import { messageOf } from './print.ts';

export const PTY = '@lydell/node-pty';
const BINARY = `${PTY}-${process.platform}-${process.arch}`;
const VERSION = manifest.dependencies[PTY];

/** The folder of each of the two packages as `script` finds them, or nothing if it does not find this version. */
function foldersFrom(script: string): [name: string, folder: string][] {
  try {
    const folder = dirname(createRequire(script).resolve(PTY));
    const load = createRequire(join(folder, 'package.json'));
    if (load('./package.json').version !== VERSION) return [];
    return [
      [PTY, folder],
      [BINARY, dirname(load.resolve(`${BINARY}/pty.node`))],
    ];
  } catch {
    return [];
  }
}

/** The packages that came with this command, each with its place in the store. */
export const ptyParts = (): [string, string][] =>
  foldersFrom(SCRIPT).map(([name, folder]) => [join('node_modules', name), folder]);

/** The script from which the package can be loaded. A bare clone uses the one that `setup` put in the store. */
export const ptyOwner = (): string | undefined => [SCRIPT, STORED_SCRIPT].find((path) => foldersFrom(path).length > 0);

const FETCH = ['npm', 'install', '--prefix', STORE, '--no-save', '--ignore-scripts', `${PTY}@${VERSION}`];

export const fetchPtyLine = (): string => command(...FETCH).text;

/** A failure is only a remark, because the plugins work without this package. */
export function fetchPtySteps(): Step[] {
  if (ptyOwner()) return [];
  // With no network, npm's retries would take over a minute.
  const fetch = command(...FETCH, '--include=optional', '--no-audit', '--fetch-retries=0');
  async function run(): Promise<string | undefined> {
    try {
      await fetch.run();
      return undefined;
    } catch (error) {
      return messageOf(error).split('\n')[0];
    }
  }
  return [{ text: `fetch ${PTY} ${VERSION} from npm, for \`dirigo run\``, run }];
}
