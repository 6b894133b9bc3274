import { spawn } from 'node:child_process';
import { createHash, randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { buffer, text } from 'node:stream/consumers';
import { expect, onTestFinished, test } from 'vitest';
import { DIRIGO } from '../../harness/paths.ts';
import { withSandbox } from '../../harness/sandbox.ts';
import { sleep, until } from '../../harness/until.ts';
import { bridged, openPeer } from './peer.ts';

const MIB = 1024 * 1024;
const digest = (bytes) => createHash('sha256').update(bytes).digest('hex');

/** Starts the bridge with no terminal, so that it cannot mark the tab that the tests run in. */
function start(...args) {
  const child = spawn(process.execPath, [DIRIGO, 'acp', ...args], { detached: true, env: { PATH: process.env.PATH } });
  onTestFinished(() => child.stdin.destroy());
  return Object.assign(child, { ended: once(child, 'exit') });
}

/** An agent that gives this name, and ends each turn at once. */
const agentNamed = (name?) => [
  'node',
  '-e',
  `require('readline').createInterface(process.stdin).on('line', (line) => { try { const { id } = JSON.parse(line);
    const result = id ? { stopReason: 'end_turn' } : { protocolVersion: 1, agentInfo: ${JSON.stringify(name && { name })} };
    console.log(JSON.stringify({ id, result })) } catch {} })`.replaceAll('\n', ''),
];

test('any bytes pass untouched both ways, a line past the limit and an unfinished one too', async () => {
  const sent = Buffer.concat([
    Buffer.from('\ufeff{ "id" : 1.0 }\r\n\nnot json\n[]\nnull\n'),
    randomBytes(MIB),
    Buffer.alloc(33 * MIB, 'x'),
    Buffer.from('\n{"unfinished'),
  ]);
  const bridge = start('--', 'cat');
  bridge.stdin.end(sent);
  const [output, errors] = await Promise.all([buffer(bridge.stdout), text(bridge.stderr)]);
  expect([digest(output), errors, await bridge.ended]).toEqual([digest(sent), '', [0, null]]);
});

test('a client that does not read holds the agent back, which holds the client back, and nothing is lost', async () => {
  const bridge = start('--', 'cat');
  const chunk = Buffer.from(`${'x'.repeat(65_535)}\n`);
  let taken = 0;
  const writing = (async () => {
    for (; taken < 512; taken++) await new Promise((done) => bridge.stdin.write(chunk, done));
    bridge.stdin.end();
  })();
  await once(bridge.stdout, 'readable');
  await sleep(700);
  expect(taken * chunk.length).toBeLessThan(4 * MIB);
  expect((await buffer(bridge.stdout)).length).toBe(32 * MIB);
  await writing;
});

test('an agent that does not read can still write, and receive signals', async () => {
  const bridge = start('--', 'sh', '-c', 'sleep 0.3; echo alive; exec sleep 30');
  bridge.stdin.on('error', () => {}).write(Buffer.alloc(8 * MIB));
  expect(String(await once(bridge.stdout, 'data'))).toBe('alive\n');
  bridge.kill('SIGTERM');
  expect(await bridge.ended).toEqual([null, 'SIGTERM']);
});

test.each([100_000, 300_000, 500_000])('a slow client gets all %i bytes of an agent that has exited', async (size) => {
  const bridge = start('--', 'head', '-c', `${size}`, '/dev/zero');
  // This also keeps Node from discarding the output when the bridge exits.
  bridge.stdout.on('readable', () => {});
  await sleep(800);
  expect((await buffer(bridge.stdout)).length).toBe(size);
});

test("the exit code, stderr and the agent's own flags pass, with the client's end still open", async () => {
  const bridge = start('sh', '-c', 'echo "$@" >&2; exit 7', 'sh', '--source', '--help', '--', 'a b');
  expect([await text(bridge.stderr), await bridge.ended]).toEqual(['--source --help -- a b\n', [7, null]]);
});

test.each(['SIGHUP', 'SIGINT', 'SIGQUIT', 'SIGTERM', 'SIGUSR1', 'SIGUSR2'])('%s reaches the agent', async (signal) => {
  const agent = `process.on('${signal}', () => process.exit(42)); process.stdin.resume(); console.log()`;
  const bridge = start('--', process.execPath, '-e', agent);
  await once(bridge.stdout, 'data');
  bridge.kill(signal);
  expect(await bridge.ended).toEqual([42, null]);
});

test.each([
  ['TERM', [null, 'SIGTERM']],
  ['KILL', [null, 'SIGKILL']],
  ['PIPE', [141, null]],
])('an agent that dies of SIG%s ends the bridge with %j', async (signal, expected) => {
  expect(await start('--', 'sh', '-c', `kill -${signal} $$`).ended).toEqual(expected);
});

test('a process that the agent leaves behind does not keep the bridge alive', async () => {
  const bridge = start('--', 'sh', '-c', 'sleep 600 & echo $!');
  const left = Number(await once(bridge.stdout, 'data'));
  onTestFinished(() => process.kill(left));
  expect(await bridge.ended).toEqual([0, null]);
});

test('an agent learns that its client has stopped reading', async () => {
  const bridge = start('--', 'sh', '-c', 'trap "" PIPE; while echo more; do :; done 2>/dev/null; exit 9');
  await once(bridge.stdout, 'data');
  bridge.stdout.destroy();
  expect([await text(bridge.stderr), await bridge.ended]).toEqual(['', [9, null]]);
});

test.each([
  [['--', 'no-such-agent'], 1, 'dirigo: cannot start no-such-agent: not found'],
  [[], 2, "missing required argument 'agent'"],
  [['--source', 'My Agent', '--', 'cat'], 2, 'It must be 1 to 32 of a-z'],
])('dirigo acp %j exits %i and says why', async (args, code, message) => {
  const bridge = start(...args);
  expect(await Promise.all([text(bridge.stdout), text(bridge.stderr), bridge.ended])).toEqual([
    '',
    expect.stringContaining(message),
    [code, null],
  ]);
});

test.each([
  ['@acme/My Agent', [], 'my-agent'],
  ['x'.repeat(40), [], 'x'.repeat(32)],
  ['助手', [], 'node'],
  [undefined, [], 'node'],
  ['Other', ['--source', 'mine'], 'mine'],
])('an agent named %s, with the flags %j, is the source %s', (name, flags, source) =>
  withSandbox(async (sandbox) => {
    const peer = openPeer(sandbox, bridged(agentNamed(name), ...flags));
    await peer.initialize();
    await peer.prompt('a', 'hello');
    await until(() => peer.tab.packets.length === 2, 'two packets');
    expect(peer.tab.packets).toMatchObject([
      { source, state: 'running', presentation: 'markOnly' },
      { source, state: 'completed', presentation: 'markOnly' },
    ]);
  }),
);

test('states are still shown after lines that cannot be read, and the log quotes none of them', () =>
  withSandbox(async (sandbox) => {
    const peer = openPeer(sandbox, bridged(agentNamed('a')));
    await peer.initialize();
    peer.write(`secret\n${'x'.repeat(33 * MIB)}\n\r\n`);
    await peer.prompt('a', `secret ${'é'.repeat(MIB)}`);
    await until(() => peer.tab.packets.length === 2, 'two packets');
    expect(peer.tab.states()).toEqual(['running', 'completed']);
    expect(sandbox.log().match(/skipped.*|secret/g)).toEqual([
      'skipped a line from the client: not JSON',
      'skipped a line from the client: over 33554432 bytes',
    ]);
  }));

test('a terminal that announced nothing is sent nothing', () =>
  withSandbox(async (sandbox) => {
    const peer = openPeer(sandbox, bridged(agentNamed('a')), { env: { LC_DIRIGO_ACTIVITY: undefined } });
    await peer.initialize();
    await peer.prompt('a', 'hello');
    peer.hangUp();
    await peer.tab.sees(peer.exited);
    expect(peer.tab.packets).toEqual([]);
  }));
