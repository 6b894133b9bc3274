import { claude } from './claude.ts';
import { codex } from './codex.ts';
import { grok } from './grok.ts';
import { opencode } from './opencode.ts';

export const MAKERS = { claude, codex, opencode, grok };

/** The versions on which every scenario is proven. */
export const DRIVERS = Object.values(MAKERS).map((make) => make());
/** Those on which the core scenarios are. */
export const OTHER_VERSIONS = [
  claude(undefined, 'without dirigo-lean'),
  claude('2.1.263'),
  codex(undefined, '--no-daemon'),
  codex('0.153.4'),
  opencode('1.15.13'),
  opencode('2.2.5'),
  grok(undefined, 'with its start hooks'),
];

export const labelOf = ({ title, version, mode }) => [title, version, mode].filter(Boolean).join(' ');

/** From `codex` or `codex@0.153.4`. */
export function driverOf(spec: string) {
  const [name, version] = spec.split('@');
  if (!Object.hasOwn(MAKERS, name))
    throw new Error(`No such CLI: ${name}. Choose from ${Object.keys(MAKERS).join(', ')}.`);
  return MAKERS[name](version);
}
