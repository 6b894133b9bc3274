import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { ROOT } from './paths.ts';

export const recordingPath = (cli, scenario) =>
  join(ROOT, 'test/scenarios/recordings', cli.name, `${scenario.name}.jsonl`);

/** Keeps what the fold was given, from the log: `begin` for a new process, each `event`, and `close`. */
export function saveRecording(path: string, sandbox) {
  const log = sandbox.log().replaceAll(sandbox.root, '').replaceAll(encodeURIComponent(sandbox.root), '');
  const all = [...log.matchAll(/^(\S+) (\S+) (begin|event|close)(?: (\{.*))?$/gm)];
  // A subagent that is a process of its own writes to the same log, and to no tab.
  const isTool = (writer) => log.includes(`${writer} no record: this agent is another agent's tool`);
  // Where Claude Code's module loads late, a follower starts beside it, shows nothing, and resets at its claim.
  const lastEventOf = (writer) => all.findLast(([, , who, kind]) => who === writer && kind === 'event')?.[4];
  const stoodDown = (writer) => lastEventOf(writer) === '{"type":"reset"}' && !log.includes(`${writer} show `);
  const lines = all.filter(([, , writer]) => !isTool(writer) && !stoodDown(writer));
  const rows = lines.map(([, time, , kind, json = '{}']) => ({
    t: Date.parse(time) - Date.parse(lines[0][1]),
    [kind]: JSON.parse(json),
  }));
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, rows.map((row) => `${JSON.stringify(row)}\n`).join(''));
}

export const readRecording = (path: string) =>
  readFileSync(path, 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
