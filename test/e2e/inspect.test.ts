import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { text } from 'node:stream/consumers';
import { gzipSync } from 'node:zlib';
import { encode, PROTOCOL, wrapForTmux } from '@dirigo/protocol';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { DIRIGO } from '../harness/paths.ts';

const folder = mkdtempSync(join(tmpdir(), 'dirigo-inspect-'));
afterAll(() => rmSync(folder, { recursive: true }));

const inspect = (args: string[], input: string | Buffer = '') =>
  spawnSync(process.execPath, [DIRIGO, 'inspect', ...args], { input, cwd: folder, encoding: 'utf8' });

const header = { protocol: PROTOCOL, version: 2, source: 'codex' } as const;
const set = (fields) => encode({ ...header, operation: 'set', presentation: 'markOnly', ...fields });
const waiting = set({ state: 'waiting', reason: 'permission', message: 'Waiting for approval' });
const FRAMES = [
  `\x1b]0;codex\x07\x1b]7501;state=working:app=codex\x1b\\${waiting.slice(0, 50)}`,
  `${waiting.slice(50)}é\r\n\x1b]9;Approval needed\x07`,
  wrapForTmux(encode({ ...header, operation: 'clear' })),
];
const EVENTS = `{"type":"change","source":"codex","state":"running"}
{"type":"change","source":"codex","state":"waiting"}
{"type":"notification","body":"Approval needed"}
{"type":"change","source":"codex","state":"cleared"}
`;

const lines = (...values) => values.map((value) => `${JSON.stringify(value)}\n`).join('');
const v1 = { version: 1, width: 80, height: 24, stdout: FRAMES.map((data) => [0.5, data]) };
const v2 = lines(
  { version: 2, width: 80 },
  [0.1, 'i', set({ state: 'failed' })],
  ...FRAMES.map((data, n) => [(n + 1) / 2, 'o', data]),
);
const v3 = `${lines({ version: 3, term: { cols: 80 } })}# a comment\n${lines(...FRAMES.map((data) => [0.5, 'o', data]), [0, 'x', '0'])}`;

test.each([
  ['raw output', FRAMES.join('')],
  ['raw output that starts with JSON', `{"version":2}\r\n${FRAMES.join('')}`],
  ['a typescript', `Script started on 2026-12-26 04:00:00+00:00 [TERM="xterm"]\n${FRAMES.join('')}\nScript done\n`],
  ['an asciicast', v2],
  ['an asciicast under a comment', `# mine\n${v2}`],
  ['an asciicast with a BOM, CRLF and blank lines', `\ufeff\n${v2}`.replaceAll('\n', '\r\n\r\n')],
])('%s gives one line of JSON for each event, from a file or from standard input', (_, content) => {
  writeFileSync(join(folder, 'recording'), content);
  expect(inspect(['--json', 'recording'])).toMatchObject({ status: 0, stdout: EVENTS, stderr: '' });
  expect(inspect(['--json'], content).stdout).toBe(EVENTS);
});

test.each([
  [1, JSON.stringify(v1, null, 2)],
  [2, v2],
  [3, v3],
])('an asciicast of version %i gives a timeline in seconds, and the counts', (_, content) => {
  expect(inspect([], content).stdout).toBe(`    0.500s  codex          running               program-status
    1.000s  codex          waiting (permission)  packet, "Waiting for approval"
    1.000s  (notification) Approval needed
    1.500s  codex          cleared               packet

OSC 0                   1  title
OSC 9                   1  notification
OSC 777 packet          2  Dirigo
OSC 7501                1  program status
`);
});

test('--details adds the rest of each change, and the counts', () => {
  const printed = inspect(['--json', '--details'], v3)
    .stdout.trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  expect(printed[1]).toMatchObject({ state: 'waiting', time: 1, reason: 'permission', via: 'packet' });
  expect(printed.at(-1)).toEqual({ type: 'counts', osc: { 0: 1, 9: 1, '777 packet': 2, 7501: 1 } });
});

test.each([[[]], [['--json', '--details']]])('no control in a recording reaches the screen, with %j', (args) => {
  const { stdout } = inspect(
    args,
    `${set({ state: 'failed', id: '\x1b[2J', message: '\x9b\n\u202e' })}\x1b]9;\x7f\x07`,
  );
  expect(stdout).not.toMatch(/[^\n -~]/);
  for (const escaped of ['\\u001b[2J', '\\u009b', '\\u202e', '\\u007f']) expect(stdout).toContain(escaped);
});

test('a recording with nothing in it says so', () => {
  expect(inspect([], 'hello\n')).toMatchObject({ status: 0, stdout: 'No OSC sequences, and so no states.\n' });
});

test.each([
  ['missing', undefined, 'no such file'],
  ['.', undefined, 'it is a folder'],
  ['empty.cast', '', 'it is empty'],
  ['cut.cast', v2.slice(0, -20), "line 5 is not an asciicast's event"],
  ['headless', v2.slice(v2.indexOf('\n')), "line 2 is not an asciicast's header"],
  ['later.cast', lines({ version: 4, term: {} }), 'it is an asciicast of version 4'],
  ['frames.cast', lines({ ...v1, stdout: [[0, 'a'], 7] }), 'frame 2 is not [delay, data]'],
  ['packed', gzipSync(v2), 'it is compressed with gzip'],
  ['wide', Buffer.from(`\ufeff${v2}`, 'utf16le'), 'it is UTF-16'],
])('the file %s is refused with its cause', (name, content, cause) => {
  if (content !== undefined) writeFileSync(join(folder, name), content);
  const { status, stderr } = inspect([name]);
  expect(stderr).toContain(`dirigo: cannot read ${name}: ${cause}`);
  expect(status).toBe(1);
});

const MIB = 1024 * 1024;

test('a line of 32 MiB is read, and one byte more is refused', () => {
  const event = JSON.stringify([0, 'o', waiting]);
  const cast = (size) => `${lines({ version: 2, width: 80 })}${event.padEnd(size)}\n`;
  expect(inspect([], cast(32 * MIB))).toMatchObject({ status: 0, stdout: expect.stringContaining('waiting') });
  expect(inspect([], cast(32 * MIB + 1)).stderr).toContain('line 2 is over the limit of 32 MiB');
});

test.each([
  ['an event', `${v2}[9,"o","`, 'x', 'line 6 is over the limit of 32 MiB', EVENTS],
  ['a header', '{"version":2,"width":80,"title":"', 'x', 'line 1 is over the limit of 32 MiB', ''],
  [
    'a document of version 1',
    '{\n"version":1,"width":80,"stdout":[\n',
    `[0,"${'x'.repeat(1000)}"],\n`,
    'it is over 32 MiB, the limit for an asciicast of version 1',
    '',
  ],
])('%s that never ends is refused without waiting for the end', async (_, start, filler, cause, printed) => {
  const child = spawn(process.execPath, [DIRIGO, 'inspect', '--json']);
  onTestFinished(() => void child.kill());
  const block = filler.repeat(65536 / filler.length);
  function* endless() {
    yield start;
    while (true) yield block;
  }
  Readable.from(endless()).pipe(child.stdin.on('error', () => {}));
  expect(await Promise.all([text(child.stdout), text(child.stderr), once(child, 'exit')])).toEqual([
    printed,
    `dirigo: cannot read standard input: ${cause}\n`,
    [1, null],
  ]);
});
