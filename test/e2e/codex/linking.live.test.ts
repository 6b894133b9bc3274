// Opens, closes, resumes, forks and resets tabs under one daemon, in random order. No tab may get another's state.
// For a longer run: DIRIGO_TEST_LINKING=<steps>,<seed> npm run test:live -- codex/linking
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { markersOf, modifiedAt, namesIn } from '../../../packages/codex-hooks/src/home.ts';
import { ROUND_TRIP_MS } from '../../../packages/codex-hooks/src/timing.ts';
import { codex } from '../../harness/drivers/codex.ts';
import { answer, call } from '../../harness/mock/replies.ts';
import { withSandbox } from '../../harness/sandbox.ts';
import { createSession, startSession } from '../../harness/session.ts';
import { sleep, until } from '../../harness/until.ts';
import { promptAndClose, trustedFolder } from './steps.ts';

// The default seed takes every kind of step.
const [steps, seed] = (process.env.DIRIGO_TEST_LINKING ?? '17,2').split(',').map(Number);
const MAX_TABS = 4;
/** A prompt's tab may be unknown, and so may the next one's while another TUI is still starting. */
const MAX_TRIES = 3;
const cli = codex();

async function play(sandbox) {
  const numbers = fc.sample(fc.noBias(fc.nat(9999)), { seed, numRuns: steps * 4 });
  const pick = (list) => list[numbers.shift() % list.length];
  const open = [await startSession(sandbox, cli)];
  const folders = [sandbox.project, sandbox.project, trustedFolder(sandbox, 'other')];
  const markers = markersOf(sandbox.env.CODEX_HOME);
  const lastOpening = () => Math.max(0, ...namesIn(markers).map((name) => modifiedAt(join(markers, name))));
  await until(lastOpening, 'the first thread was opened');
  /** The tabs whose threads have had a turn, and the ids of the threads that have. */
  const [prompted, resumable] = [new Set(), new Set<string>()];
  const marksOf = ({ tab }) => tab.states().filter((state) => state !== 'cleared');

  async function start(args: string[], cwd: string) {
    const before = lastOpening();
    open.push(await createSession(sandbox, cli, sandbox.openTab({ cwd })).start(args));
    await until(() => lastOpening() > before, 'the tab opened a thread');
  }

  async function switchThread(session, command: string) {
    const before = lastOpening();
    await session.tab.submit(command);
    await until(() => lastOpening() > before, `${command} opened a thread`);
    await cli.ready(session.tab);
  }

  /** Gives whether the turn was marked. */
  async function turn(session) {
    const [before, reply] = [marksOf(session).length, answer({ hold: 'during' })];
    const logged = sandbox.log().length;
    await session.tab.submit(sandbox.model.script(reply));
    await session.tab.sees(reply.opening);
    const isSilent = () => /no terminal for session \S+: (its tab|no )/.test(sandbox.log().slice(logged));
    await until(() => marksOf(session).length > before || isSilent(), 'the follower looked for the tab');
    reply.release();
    await session.tab.sees(reply.closing);
    await until(() => session.tab.states().at(-1) !== 'running', 'the turn ended');
    prompted.add(session);
    const { body } = sandbox.model.requests.at(-1);
    if (JSON.stringify(body).includes(`<cwd>${sandbox.project}</cwd>`)) resumable.add(body.prompt_cache_key);
    await sleep(ROUND_TRIP_MS);
    const marks = marksOf(session).slice(before);
    expect([[], ['running', 'completed']]).toContainEqual(marks);
    return marks.length > 0;
  }

  const remove = (session) => open.splice(open.indexOf(session), 1);
  const actions = {
    async prompt(session) {
      let tries = 1;
      while (!(await turn(session))) expect(++tries, 'The tab stays silent').toBeLessThanOrEqual(MAX_TRIES);
    },
    open: () => start([], pick(folders)),
    resume: () => start(['resume', pick([...resumable])], sandbox.project),
    async reset(session) {
      await switchThread(session, '/new');
      prompted.delete(session);
    },
    fork: (session) => switchThread(session, '/fork'),
    async exit(session) {
      await cli.keys.exit(session.tab);
      await session.tab.sees(session.exited);
      remove(session);
    },
    async close(session) {
      const [reply, afterMs] = [answer({ hold: 'before' }), pick([40, 80, 150])];
      await promptAndClose(session, afterMs, call(cli.tools.allowed('true')), reply);
      remove(session);
      await sleep(1500);
      reply.release();
    },
  };

  const history: string[] = [];
  while (history.length < steps) {
    const session = pick(open);
    const name = pick([
      ...['prompt', 'prompt', 'prompt', 'reset'],
      ...(prompted.has(session) ? ['fork'] : []),
      ...(open.length < MAX_TABS ? ['open', resumable.size > 0 ? 'resume' : 'open'] : []),
      ...(open.length > 1 ? ['exit', 'close'] : []),
    ]);
    history.push(`${name} ${open.indexOf(session)}`);
    const others = open.filter((other) => other !== session);
    const before = others.map(marksOf);
    try {
      await actions[name](session);
      expect(others.map(marksOf), "A tab got another's state").toEqual(before);
    } catch (error) {
      error.message += `\nSeed ${seed}: ${history.join(', ')}`;
      throw error;
    }
  }
}

test(`no tab gets another's state in ${steps} random steps`, { timeout: 120_000 + steps * 10_000 }, () =>
  withSandbox(play),
);
