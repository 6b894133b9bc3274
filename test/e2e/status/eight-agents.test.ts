import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { processes, statusFolder } from '@dirigo/reporter/node';
import { expect, test } from 'vitest';
import { driverOf } from '../../harness/drivers/index.ts';
import { answer, call, failure } from '../../harness/mock/replies.ts';
import { needs } from '../../harness/needs.ts';
import { DIRIGO } from '../../harness/paths.ts';
import { type Sandbox, withSandbox } from '../../harness/sandbox.ts';
import { gone, KEYS, quote } from '../../harness/tab.ts';
import { until } from '../../harness/until.ts';
import { bannersOf, startServer } from '../tmux/server.ts';
import { addNotifier, readerOf } from './reader.ts';

/** Each agent's name, its CLI, and the state that its turn goes to. They get there in this order. */
const CAST = [
  ['api', 'claude', 'waiting'],
  ['web', 'codex', 'waiting'],
  ['docs', 'grok', 'failed'],
  ['lint', 'opencode', 'completed'],
  ['doomed', 'claude', 'waiting'],
  ['build', 'codex', 'running'],
  ['seed', 'opencode', 'running'],
  ['test', 'grok', 'completed'],
];
const BY_URGENCY = ['api', 'web', 'doomed', 'docs', 'build', 'seed', 'lint', 'test'];
const EVENTS = { waiting: 'is waiting', failed: 'failed', completed: 'completed' };
const SOON = { timeout: 15_000 };
const TIMEOUT_MS = 240_000;

/** Gives the line that setup prints for tmux.conf. */
async function setUp(sandbox: Sandbox) {
  const names = [...new Set(CAST.map(([, source]) => source))];
  for (const name of names) sandbox.add(driverOf(name));
  const { stdout } = await sandbox.exec(['node', DIRIGO, 'setup', '--yes', ...names]);
  return /run-shell .*/.exec(stdout)?.[0];
}

function replyFor(sandbox: Sandbox, cli, state: string) {
  const reply =
    state === 'waiting'
      ? call(cli.tools.guarded(sandbox.work().command))
      : state === 'failed'
        ? failure(400)
        : answer();
  return Object.assign(reply, { hold: 'before' });
}

/**
 * Starts the cast, brings each agent to its state, and checks what the commands say of them. `open` starts one agent,
 * and gives its terminal, the fields that identify its record, and its place in the table.
 */
async function play(
  sandbox: Sandbox,
  open,
  { beforeStates = async () => {}, beforeKill = async (_agents) => {} } = {},
) {
  const { dirigo, start, status } = readerOf(sandbox);
  const [notifications, changes] = [addNotifier(sandbox), join(sandbox.root, 'changes')];
  const linesOf = (file: string) => readFileSync(file, 'utf8').split('\n').slice(0, -1);
  const agents = {};
  for (const [name, source, state] of CAST) {
    const cli = driverOf(source);
    const { tab, where, place } = await open(name, cli);
    const reply = replyFor(sandbox, cli, state);
    await cli.ready(tab);
    await tab.submit(sandbox.model.script(reply));
    await reply.requested;
    agents[name] = { source, state, where, place, reply };
  }
  await expect.poll(() => dirigo('status', '--short'), SOON).toBe('●8\n');
  const watch = start('watch', '--json', '--notify', '--exec', `echo "$DIRIGO_ID $DIRIGO_STATE" >>${changes}`);
  await expect.poll(watch.statesOf, SOON).toEqual(CAST.map(() => 'running'));
  for (const agent of Object.values(agents)) {
    agent.pid = watch.recordsOf(agent.where)[0].pid;
    expect(processes.get(agent.pid).command).toContain(agent.source);
  }

  await beforeStates();
  const firstFailure = start('wait', '--state', 'failed');
  const moved = Object.values(agents).filter(({ state }) => state !== 'running');
  for (const { reply, where, state } of moved) {
    reply.release();
    await expect.poll(() => watch.statesOf(where), SOON).toEqual(['running', state]);
  }
  const sorted = BY_URGENCY.map((name) => agents[name]);
  const cwd = sandbox.project;
  expect(await status()).toMatchObject(
    sorted.map(({ source, state, pid, where }) => ({ source, state, pid, cwd, ...where })),
  );
  expect((await dirigo('status')).split('\n').slice(1, -1)).toEqual(
    sorted.map(({ source, state, place }) =>
      expect.stringMatching(`^. ${state}.* \\d+[sm] +${source} +${cwd} +${place}$`),
    ),
  );
  expect(await dirigo('status', '--short')).toBe('◆3 ✗1 ●2 ✓2\n');
  expect(await status('--source', 'codex', '--state', 'waiting')).toMatchObject([{ reason: 'permission' }]);
  expect([await firstFailure.exited, firstFailure.records()]).toMatchObject([0, [agents.docs.where]]);
  await expect
    .poll(() => linesOf(notifications), SOON)
    .toEqual(moved.map(({ source, state, place }) => `${source} ${EVENTS[state]} in ${place} | ${cwd}`));

  // Claude Code has no helper that could clear up after it.
  const { doomed } = agents;
  const afterDoomed = start('wait', '--next', '--pid', `${doomed.pid}`, '--timeout', '60');
  await beforeKill(agents);
  expect(await status('--pid', `${doomed.pid}`)).toMatchObject([{ state: 'waiting' }]);
  await afterDoomed.isWatching();
  process.kill(doomed.pid, 'SIGKILL');
  await until(() => !processes.get(doomed.pid), 'the agent died');
  expect(await dirigo('status', '--short')).toBe('◆2 ✗1 ●2 ✓2\n');
  expect([await afterDoomed.exited, afterDoomed.lines]).toEqual([1, []]);
  await expect.poll(() => watch.statesOf(doomed.where), SOON).toEqual(['running', 'waiting', null]);
  await expect
    .poll(() => linesOf(changes), SOON)
    .toEqual(
      watch
        .records()
        .slice(CAST.length)
        .map(({ id, state }) => `${id} ${state ?? ''}`),
    );

  const files = readdirSync(statusFolder(sandbox.env)).map((name) => join(statusFolder(sandbox.env), name));
  expect(files.filter((file) => file.endsWith('.json'))).toHaveLength(7);
  for (const file of files) expect(readFileSync(file, 'utf8')).not.toMatch(/task-\d|build\.sh|Finished|refused/);
  expect([watch.errors, linesOf(notifications).length]).toEqual([[], moved.length]);
}

test(
  'eight real agents in eight tabs, one under `dirigo run`, have one record each, and a killed one has none',
  () =>
    withSandbox(async (sandbox) => {
      await setUp(sandbox);
      await play(sandbox, async (name, cli) => {
        const tab = sandbox.openTab();
        await tab.sees('exit 0]');
        tab.run([...(name === 'lint' ? ['node', DIRIGO, 'run', '--'] : []), ...cli.command]);
        const { tty } = processes.get(tab.pty.pid);
        return { tab, where: { tty }, place: tty.replace('/dev/', '') };
      });
    }),
  TIMEOUT_MS,
);

test.runIf(needs('tmux'))(
  'eight real agents in two tmux sessions are in the list, the counts, the picker and the banners, until one is killed',
  () =>
    withSandbox(async (sandbox) => {
      const conf = ['set -g @dirigo_notify on', 'set -g status-interval 1', await setUp(sandbox)];
      const { attach, format, session, tmux, window } = await startServer(sandbox, conf);
      await session('other');
      const tab = await attach({ rows: 36, cols: 140, env: { LC_DIRIGO_ACTIVITY: undefined } });
      const isAt = (pane) => expect.poll(() => tmux('list-clients', '-F', '#{pane_id}'), SOON).toBe(pane);

      async function open(name, cli) {
        const target = ['api', 'docs', 'build', 'test'].includes(name) ? 'main:' : 'other:';
        const pane = await window('-t', target, '-n', name, '-c', sandbox.project);
        await tmux('switch-client', '-t', pane);
        await tab.shows(new RegExp(`${name}\\*`));
        tab.press(`clear; ${cli.command.map(quote).join(' ')}\r`);
        return { tab, where: { pane }, place: await format(pane, '#S:#I #W') };
      }

      async function beforeKill(agents) {
        await tab.shows(/◆ 1:api.*✗ 2:docs.*● 3:build.*✓ 4:test.*◆ 3 waiting +✗ 1 +✓ 2/, 15_000);
        const moved = Object.values(agents).filter(({ state }) => state !== 'running');
        expect(bannersOf(tab)).toEqual(
          moved.map(({ source, state, place }) => `9;Dirigo: ${source} ${EVENTS[state]} in ${place}`),
        );

        tab.press('\x02a');
        await tab.sees(/(waiting.*\n.*){3}failed.*\n.*(running.*\n.*){2}completed.*\n.*completed/, 10_000);
        for (const { source, state, place } of Object.values(agents)) {
          expect(tab.screen()).toMatch(new RegExp(`${state}.* ${source} +${place} `));
        }
        tab.press(`jjj${KEYS.enter}`);
        await isAt(agents.docs.where.pane);
        await tab.sees(gone('FOLDER'));

        // tmux keeps whole seconds, so agents that began to wait in the same second may come in either order.
        const visited = [];
        for (let press = 0; press < 4; press++) {
          const from = await tmux('list-clients', '-F', '#{pane_id}');
          tab.press('\x02A');
          await expect.poll(() => tmux('list-clients', '-F', '#{pane_id}'), SOON).not.toBe(from);
          visited.push(await tmux('list-clients', '-F', '#W'));
        }
        expect([visited.slice(0, 3).sort(), visited[3]]).toEqual([
          ['api', 'doomed', 'web'],
          expect.stringMatching(/lint|test/),
        ]);
      }

      await play(sandbox, open, { beforeStates: () => tmux('switch-client', '-t', 'main:0'), beforeKill });
      await tab.shows(/◆ 2 waiting/, 15_000);
      expect(bannersOf(tab)).toHaveLength(6);
    }),
  TIMEOUT_MS,
);
