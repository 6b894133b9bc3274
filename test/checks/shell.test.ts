// All shell is where a tool can read it, and runs on dash and on macOS's bash 3.2.
// biome-ignore-all lint/suspicious/noTemplateCurlyInString: These are shell.
import { spawnSync } from 'node:child_process';
import { describe, expect, test } from 'vitest';
import { needs } from '../harness/needs.ts';
import { ROOT } from '../harness/paths.ts';
import { cutShortByBash3 } from './brackets.ts';
import { HOOKS, read, SCRIPTS, SOURCES, stringsIn, withoutTypes } from './sources.ts';

/** A hook's command, less what is there for PowerShell, and the script that it gives to `sh -c`. */
const COMMANDS = HOOKS.flatMap(({ command }) => [
  command.replace(/; trap \{exit\}$/, ''),
  ...(/ -c '([^']*)'/.exec(command)?.slice(1) ?? []),
]);

describe.runIf(needs('shellcheck'))('shellcheck finds nothing', () => {
  function shellcheck(args: string[], input?: string) {
    const options = { cwd: ROOT, input, encoding: 'utf8' } as const;
    const { status, stdout, stderr } = spawnSync('shellcheck', ['--format=gcc', ...args], options);
    expect({ status, found: stdout + stderr }).toEqual({ status: 0, found: '' });
  }

  test('in any script', () => {
    expect(SCRIPTS).toContain('packages/follower/src/forward.sh');
    // A newer shellcheck adds advice on style, which would fail only on some machines.
    shellcheck(['--external-sources', '--source-path=SCRIPTDIR', '--severity=info', ...SCRIPTS]);
  });

  test("in any hook's command", () => {
    expect(COMMANDS.length).toBeGreaterThan(HOOKS.length);
    // The inner script is checked by itself, and the file that it sources is one of the scripts.
    for (const command of COMMANDS) shellcheck(['--shell=sh', '--exclude=SC1090,SC2016', '-'], command);
  });
});

test.each([
  ['a=$(set -- ${stat##*) }; echo "$2")', ['$(set -- ${stat##*)']],
  ['echo "$(case $1 in a) echo 1 ;; esac)"', ['$(case $1 in a)']],
  ['a=$(case $1 in (a) echo 1 ;; esac) b=$(echo ")" \')\' $((1 + 2)) ${a%/*}) # $(case', []],
  ['set -- ${stat##*) }; case $1 in a) b=$(pwd) ;; esac', []],
])("bash 3.2's rule for brackets is known: %s", (script, cut) => {
  expect(cutShortByBash3(script)).toEqual(cut);
});

test('no script and no command breaks that rule', () => {
  const inScripts = SCRIPTS.flatMap((path) => cutShortByBash3(read(path)).map((cut) => `${path}: ${cut}`));
  expect([...inScripts, ...COMMANDS.flatMap(cutShortByBash3)]).toEqual([]);
});

/** A script's own parameters and control flow. A line that a user is told to paste has none of these. */
const SHELL = /"\$[\d@]"|\$[?!]\B|[\])]; *then\b|\besac\b|\|\| (exit|return)\b/;
/** A string, or a constant, that is given to a shell to run. A variable there is the user's own command. */
const RUN = /sh",\[?"-c",(["'`]|[A-Z_]{2,}\b).{0,60}/g;

const scriptsIn = (code: string) => [
  ...stringsIn(code).filter((text) => SHELL.test(text)),
  ...(withoutTypes(code).match(RUN) ?? []),
];

test('no string in the TypeScript holds a script', () => {
  const samples = [
    'a = `[ -d ${a} ] || exit`',
    `a = 'sleep "$1"'`,
    "run('/bin/sh', ['-c', WAIT])",
    "a = ['sh', '-c', 'ls']",
  ];
  expect(samples.map((code) => scriptsIn(code).length)).toEqual([1, 1, 1, 1]);
  expect(SOURCES.flatMap((path) => scriptsIn(read(path)).map((text) => `${path}: ${text.slice(0, 80)}`))).toEqual([]);
});
