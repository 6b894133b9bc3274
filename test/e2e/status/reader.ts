import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { DIRIGO } from '../../harness/paths.ts';
import type { Sandbox } from '../../harness/sandbox.ts';
import { until } from '../../harness/until.ts';

/** The commands that read the records, as the sandbox's user runs them. */
export function readerOf(sandbox: Sandbox) {
  const dirigo = async (...args: string[]) => (await sandbox.exec(['node', DIRIGO, ...args])).stdout;

  /** Starts a command that goes on running, and collects the lines that it prints. */
  function start(...args: string[]) {
    const child = spawn('node', [DIRIGO, ...args], { env: sandbox.env, cwd: sandbox.project, detached: true });
    const [lines, errors] = [child.stdout, child.stderr].map((stream) => {
      const read: string[] = [];
      createInterface(stream).on('line', (line) => read.push(line));
      return read;
    });
    const records = () => lines.map((line) => JSON.parse(line));
    /** What it has printed for the agents with these fields. */
    const recordsOf = (fields) =>
      records().filter((record) => Object.entries(fields).every(([name, value]) => record[name] === value));
    return {
      child,
      lines,
      errors,
      records,
      recordsOf,
      statesOf: (fields = {}) => recordsOf(fields).map(({ state }) => state),
      /** Resolves once it has read the folder and waits for changes. */
      isWatching: () => until(() => sandbox.log().includes(`status[${child.pid}] watching`), 'the command is watching'),
      exited: once(child, 'close').then(([code, signal]) => code ?? signal),
    };
  }

  const status = async (...args: string[]) => JSON.parse(await dirigo('status', '--json', ...args));
  return {
    dirigo,
    start,
    status,
    /** Waits until the list has this many agents with a state. */
    lists: (count: number) => until(async () => (await status()).length === count, `${count} agents are listed`),
    /** The message of a command that must exit with 1. */
    async refusal(...args: string[]) {
      const { code, stderr } = await sandbox.exec(['node', DIRIGO, ...args]).catch((error) => error);
      assert.equal(code, 1);
      return stderr.trim();
    },
  };
}

/** Puts a notifier on the PATH that appends its last two arguments, the title and the body, to a file. */
export function addNotifier({ bin, root, write }: Sandbox): string {
  const file = `${root}/notifications`;
  write(file, '');
  for (const name of ['notify-send', 'osascript']) {
    write(`${bin}/${name}`, `#!/bin/sh\nshift $(($# - 2))\nprintf '%s | %s\\n' "$@" >>${file}\n`, 0o755);
  }
  return file;
}
