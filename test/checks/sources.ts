// What the checks read: the repository's scripts, its hooks' commands, and the strings in its TypeScript.
import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { transformSync } from 'esbuild';
import { parseAst } from 'vitest/node';
import { ROOT } from '../harness/paths.ts';

const FILES = execFileSync('git', ['ls-files', '-z', '--cached', '--others', '--exclude-standard'], {
  cwd: ROOT,
  encoding: 'utf8',
})
  .split('\0')
  .filter((path) => path && existsSync(join(ROOT, path)));

export const read = (path: string) => readFileSync(join(ROOT, path), 'utf8');

const isCopy = (path: string) => /^(marketplace|bin)\//.test(path);
const hasShebang = (path: string) => !/\.\w+$/.test(path) && /^#!.*\b(ba)?sh\b/.test(read(path));

/** Every script for sh or bash, but not the bundles' copies of them. */
export const SCRIPTS = FILES.filter((path) => !isCopy(path) && (/\.(sh|bash|tmux)$/.test(path) || hasShebang(path)));

/** Every Markdown file, but not the bundles' copies of them. */
export const PAGES = FILES.filter((path) => !isCopy(path) && path.endsWith('.md'));

/** The product's TypeScript. */
export const SOURCES = FILES.filter((path) => /^packages\/[^/]+\/src\/.*(?<!\.d)\.ts$/.test(path));

function* nodesOf(value) {
  if (typeof value !== 'object' || value === null) return;
  yield value;
  for (const child of Object.values(value)) yield* nodesOf(child);
}

/** Each distinct hook of each plugin, as its manifest has it. */
export const HOOKS = FILES.filter((path) => /^marketplace\/.*\/hooks\.json$/.test(path)).flatMap((path) => {
  const hooks = [...nodesOf(JSON.parse(read(path)))].filter(({ type }) => type === 'command');
  const byCommand = new Map(hooks.map((hook) => [hook.command ?? hook.bash, hook]));
  return [...byCommand].map(([command, hook]) => ({ ...hook, command, cli: path.split('/')[1] }));
});

/** The same code with no types and no comments. */
export const withoutTypes = (code: string) => transformSync(code, { loader: 'ts', minifyWhitespace: true }).code;

/** The text of each string in TypeScript code, with `_` for what a template inserts. */
export const stringsIn = (code: string): string[] =>
  [...nodesOf(parseAst(withoutTypes(code)))].flatMap((node) => {
    if (node.type === 'TemplateLiteral') return node.quasis.map(({ value }) => value.cooked).join('_');
    return node.type === 'Literal' && typeof node.value === 'string' ? node.value : [];
  });
