import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { processes, statusFolder } from '@dirigo/reporter/node';
import { expect, test } from 'vitest';
import { driverOf } from '../../harness/drivers/index.ts';
import { answer, call, failure } from '../../harness/mock/replies.ts';
import { needs } from '../../harness/needs.ts';
import { DIRIGO } from '../../harness/paths.ts';
import { type Sandbox, withSandbox } from '../../harness/sandbox.ts';
import { KEYS, quote } from '../../harness/tab.ts';
import { until } from '../../harness/until.ts';
import { bannersOf, startServer } from '../tmux/server.ts';
import { addNotifier, readerOf } from './reader.ts';
import { soon } from './soon.ts';

/** Each agent's name, its CLI, and the state that its turn goes to. They get there in this order. */
const CAST = [
  ['web', 'codex', 'waiting'],
  ['docs', 'grok', 'failed'],
  ['lint', 'opencode', 'completed'],
  ['doomed', 'claude', 'waiting'],
];
const BY_URGENCY = ['web', 'doomed', 'docs', 'lint'];
const EVENTS = { waiting: 'is waiting', failed: 'failed', completed: 'completed' };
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
  await soon(() => dirigo('status', '--short')).toBe('●4\n');
  const watch = start('watch', '--json', '--notify', '--exec', `echo "$DIRIGO_ID $DIRIGO_STATE" >>${changes}`);
  await soon(watch.statesOf).toEqual(CAST.map(() => 'running'));
  for (const agent of Object.values(agents)) {
    agent.pid = watch.recordsOf(agent.where)[0].pid;
    expect(processes.get(agent.pid).command).toContain(agent.source);
  }

  await beforeStates();
  const firstFailure = start('wait', '--state', 'failed');
  const moved = Object.values(agents);
  for (const { reply, where, state } of moved) {
    reply.release();
    await soon(() => watch.statesOf(where)).toEqual(['running', state]);
  }
  const sorted = BY_URGENCY.map((name) => agents[name]);
  const cwd = sandbox.project;
  expect(await status()).toMatchObject(
    sorted.map(({ source, state, pid, where }) => ({ source, state, pid, cwd, ...where })),
  );
  expect((await dirigo('status')).split('\n').slice(1, -1)).toEqual(
    sorted.map(({ source, state, place }) =>
      expect.stringMatching(`^. ${state}.* \\d+[sm] +${source} .*${cwd} +.*${place}$`),
    ),
  );
  expect(await dirigo('status', '--short')).toBe('◆2 ✗1 ✓1\n');
  expect(await status('--source', 'codex', '--state', 'waiting')).toMatchObject([{ reason: 'permission' }]);
  expect([await firstFailure.exited, firstFailure.records()]).toMatchObject([0, [agents.docs.where]]);
  await soon(() => linesOf(notifications)).toEqual(
    moved.map(({ source, state, place }) =>
      expect.stringMatching(`^${source} ${EVENTS[state]} in .*${place} \\| .*${cwd}`),
    ),
  );

  await beforeKill(agents);
  const counts = await dirigo('status', '--short');

  // Claude Code has no helper that could clear up after it.
  const { doomed } = agents;
  const afterDoomed = start('wait', '--next', '--pid', `${doomed.pid}`);
  expect(await status('--pid', `${doomed.pid}`)).toMatchObject([{ state: 'waiting' }]);
  await afterDoomed.isWatching();
  process.kill(doomed.pid, 'SIGKILL');
  await until(() => !processes.get(doomed.pid), 'the agent died');
  expect(await dirigo('status', '--short')).toBe(counts.replace('◆2', '◆1'));
  expect([await afterDoomed.exited, afterDoomed.lines]).toEqual([1, []]);
  await soon(() => watch.statesOf(doomed.where)).toEqual(['running', 'waiting', null]);
  await soon(() => linesOf(changes)).toEqual(
    watch
      .records()
      .slice(CAST.length)
      .map(({ id, state }) => `${id} ${state ?? ''}`),
  );

  const files = readdirSync(statusFolder(sandbox.env)).map((name) => join(statusFolder(sandbox.env), name));
  expect(files.filter((file) => file.endsWith('.json'))).toHaveLength(CAST.length - 1);
  for (const file of files) expect(readFileSync(file, 'utf8')).not.toMatch(/task-\d|build\.sh|Finished|refused/);
  expect([watch.errors, linesOf(notifications).length]).toEqual([[], moved.length]);
}

test(
  'four real agents in four tabs, one under `dirigo run`, have one record each, and a killed one has none',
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
  'four real agents in two tmux sessions are in the list, the counts, the picker and the banners, until one is killed',
  () =>
    withSandbox(async (sandbox) => {
      const conf = ['set -g @dirigo_notify 9', 'set -g status-interval 1', await setUp(sandbox)];
      const { attach, format, session, tmux, window } = await startServer(sandbox, conf);
      await session('other');
      const tab = await attach({ rows: 36, cols: 140, env: { LC_DIRIGO_ACTIVITY: undefined } });
      const isAt = (pane) => soon(() => tmux('list-clients', '-F', '#{pane_id}')).toBe(pane);

      async function open(name, cli) {
        const target = ['web', 'docs'].includes(name) ? 'main:' : 'other:';
        const pane = await window('-t', target, '-n', name, '-c', sandbox.project);
        await tmux('switch-client', '-t', pane);
        await tab.shows(new RegExp(`${name}\\*`));
        tab.press(`clear; ${cli.command.map(quote).join(' ')}\r`);
        return { tab, where: { pane }, place: await format(pane, '#S:#I #W') };
      }

      async function beforeKill(agents) {
        await tab.shows(/◆ 1:web.*✗ 2:docs.*◆ 2 waiting +✗ 1 +✓ 1/, 30_000);
        await soon(() => bannersOf(tab)).toEqual(
          Object.values(agents).map(({ source, state, place }) =>
            expect.stringContaining(`${source} ${EVENTS[state]} in ${place}`),
          ),
        );

        tab.press('\x02a');
        await tab.sees(
          /waiting.* codex .*web.*\n.*waiting.* claude .*doomed.*\n.*failed.* grok .*\n.*completed.* opencode /,
        );
        tab.press(`jj${KEYS.enter}`);
        await isAt(agents.docs.where.pane);
        // Until the popup has closed, it would take the next key.
        const server = Number(await tmux('display-message', '-p', '#{pid}'));
        await soon(() => processes.children(server).filter(({ command }) => command.includes('pick'))).toEqual([]);
        await isAt(agents.docs.where.pane);

        for (const name of ['web', 'doomed', 'lint']) {
          tab.press('\x02A');
          await isAt(agents[name].where.pane);
        }
        await soon(() => readerOf(sandbox).dirigo('status', '--short')).toBe('◆2\n');
      }

      await play(sandbox, open, { beforeStates: () => tmux('switch-client', '-t', 'main:0'), beforeKill });
      await tab.shows(/◆ 1 waiting/, 30_000);
      expect(bannersOf(tab)).toHaveLength(CAST.length);
    }),
  TIMEOUT_MS,
);
