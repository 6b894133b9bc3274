import { describe, expect, test } from 'vitest';
import { grok } from '../../harness/drivers/grok.ts';
import { opencode } from '../../harness/drivers/opencode.ts';
import { answer, call, failure } from '../../harness/mock/replies.ts';
import { withSandbox } from '../../harness/sandbox.ts';
import { sleep, until } from '../../harness/until.ts';
import { AGENTS, bridged, openPeer } from './peer.ts';

/** This is longer than an outcome is held back, so any wrong or repeated packet has arrived by then. */
const DWELL_MS = 300;

/** Runs the real agent behind the bridge in a tab, with its plugin installed. */
async function open(sandbox, cli) {
  const peer = openPeer(sandbox, bridged(AGENTS[cli.name]));
  const { packets } = peer.tab;
  let judged = 0;
  await peer.initialize({ elicitation: { form: {} } });
  return {
    ...peer,
    /** Checks that exactly these packets have arrived since the last call. */
    async shows(...expected) {
      const fresh = () => packets.slice(judged).map(({ state, reason }) => (reason ? `${state} ${reason}` : state));
      await until(
        () => fresh().length >= expected.length,
        () => `[${expected}], only [${fresh()}]`,
      );
      if (!/^(running|waiting)/.test(expected.at(-1))) await sleep(DWELL_MS);
      expect(fresh()).toEqual(expected);
      expect(packets.filter(({ source }) => source !== cli.name)).toEqual([]);
      judged = packets.length;
    },
  };
}

const scenario = (cli, name, play) =>
  test(name, () =>
    withSandbox(async (sandbox) => {
      sandbox.add(cli);
      await sandbox.install(cli);
      const peer = await open(sandbox, cli);
      const session = await peer.newSession();
      const prompt = (...replies) => peer.prompt(session, sandbox.model.script(...replies));
      await play({ sandbox, peer, session, prompt });
    }),
  );

describe.each([grok(), opencode(), opencode('2.2.5')])('$title $version, with its plugin installed', (cli) => {
  scenario(cli, 'each change of a long conversation is sent once', async ({ sandbox, peer, session, prompt }) => {
    const guarded = () => call(cli.tools.guarded('rm -rf scratch'));
    await peer.shows();

    await prompt(answer());
    await peer.shows('running', 'completed');

    const afterTool = answer({ hold: 'before' });
    void prompt(guarded(), afterTool);
    await peer.shows('running', 'waiting permission');
    peer.choose(await peer.asked(), 'allow_once');
    await peer.shows('running');
    afterTool.release();
    await peer.shows('completed');

    void prompt(guarded());
    await peer.shows('running', 'waiting permission');
    peer.choose(await peer.asked(), 'reject_once');
    await peer.shows('interrupted');

    const endless = answer({ hold: 'during' });
    void prompt(endless);
    await endless.requested;
    peer.cancel(session);
    await peer.shows('running', 'interrupted');

    await prompt(failure(400));
    await peer.shows('running', 'failed error');
    await prompt(failure(401));
    // OpenCode 1 gives every API error the same code.
    await peer.shows('running', cli.name === 'opencode' && cli.version < '2' ? 'failed error' : 'failed auth');

    await prompt(call(cli.tools.allowed('missing.sh')), answer());
    await peer.shows('running', 'completed');

    const slow = answer({ hold: 'during' });
    void peer.prompt(await peer.newSession(), sandbox.model.script(slow));
    await slow.requested;
    await prompt(failure(400));
    await sleep(DWELL_MS);
    await peer.shows('running');
    slow.release();
    await peer.shows('completed');

    peer.hangUp();
    await peer.shows('cleared');
    await peer.tab.sees(peer.exited);
    expect(peer.tab.screen()).toContain('exit 0]');
    // The plugin did run. OpenCode 2's is a TUI plugin, which ACP mode never loads.
    if (cli.version < '2') expect(sandbox.log()).toMatch(new RegExp(`Z ${cli.name}\\S* silent`));
  });
});

scenario(opencode('2.2.5'), "OpenCode 2's question is waiting", async ({ peer, prompt }) => {
  void prompt(call(opencode('2.2.5').tools.question()), answer());
  await peer.shows('running', 'waiting question');
  peer.send({ id: (await peer.asked('elicitation/create')).id, result: { action: 'accept', content: { q0: 'Red' } } });
  await peer.shows('running', 'completed');
});

scenario(
  opencode('1.15.13'),
  'a turn that OpenCode 1.15 finishes despite a cancel is completed',
  async ({ peer, session, prompt }) => {
    const slow = answer({ hold: 'during' });
    void prompt(slow);
    await slow.requested;
    peer.cancel(session);
    await peer.tab.sees('Method not found');
    slow.release();
    await peer.shows('running', 'completed');
  },
);

describe('Grok Build, with its plugin installed', () => {
  const cli = grok();
  const guarded = () => call(cli.tools.guarded('rm -rf scratch'));

  scenario(cli, 'questions and plans are waiting, and a cancel ends an open one', async ({ peer, session, prompt }) => {
    void prompt(call(cli.tools.question()), answer());
    await peer.shows('running', 'waiting question');
    const answers = { [cli.tools.question().input.questions[0].question]: ['Red'] };
    peer.send({ id: (await peer.asked('_x.ai/ask_user_question')).id, result: { outcome: 'accepted', answers } });
    await peer.shows('running', 'completed');

    void prompt(...cli.tools.plan().map((tool) => call(tool)), answer());
    await peer.shows('running', 'waiting plan');
    peer.send({ id: (await peer.asked('_x.ai/exit_plan_mode')).id, result: { outcome: 'approved' } });
    await peer.shows('running', 'completed');

    void prompt(guarded());
    await peer.shows('running', 'waiting permission');
    peer.cancel(session);
    await peer.shows('interrupted');
  });

  scenario(
    cli,
    'a subagent keeps it running, can ask, and gives no outcome',
    async ({ sandbox, peer, session, prompt }) => {
      await prompt(call(...cli.tools.subagent(sandbox.model.script(failure(400)))), answer());
      await peer.shows('running', 'completed');

      const tool = Object.assign(guarded(), { hold: 'before' });
      await prompt(call(cli.tools.backgroundSubagent(sandbox.model.script(tool, answer()))), answer());
      await sleep(DWELL_MS);
      await peer.shows('running');
      tool.release();
      await peer.shows('waiting permission');
      peer.choose(await peer.asked(), 'allow_once');
      await peer.shows('running', 'completed');

      const endless = answer({ hold: 'during' });
      await prompt(call(cli.tools.backgroundSubagent(sandbox.model.script(endless))), answer());
      await endless.requested;
      peer.cancel(session);
      await peer.shows('running', 'interrupted');
    },
  );

  scenario(
    cli,
    'a turn with no prompt runs, and a queued one follows with no flash',
    async ({ sandbox, peer, prompt }) => {
      const work = sandbox.work();
      const woken = answer({ hold: 'before' });
      await prompt(call(cli.tools.backgroundShell(work.command)), answer(), woken);
      await peer.shows('running', 'completed');
      work.finish();
      await peer.shows('running');
      await woken.requested;
      woken.release();
      await peer.shows('completed');

      await Promise.all([prompt(answer()), prompt(failure(429, { retryAfterMs: 1 }))]);
      await peer.shows('running', 'failed rate_limit');
    },
  );

  scenario(
    cli,
    'a killed agent clears, and its replayed history shows nothing',
    async ({ sandbox, peer, session, prompt }) => {
      await prompt(answer());
      await peer.shows('running', 'completed');
      const endless = answer({ hold: 'during' });
      void prompt(endless).catch(() => {});
      await endless.requested;
      const agents = sandbox.processes().filter(({ command }) => /--no-leader/.test(command) && !/ acp /.test(command));
      for (const { pid } of agents) process.kill(pid, 'SIGKILL');
      await peer.shows('running', 'cleared');
      await peer.tab.sees('exit 137]');

      const next = await open(sandbox, cli);
      await next.load(session);
      expect(JSON.stringify(next.wire)).toContain('"isReplay":true');
      await next.shows();
      await next.prompt(session, sandbox.model.script(answer()));
      await next.shows('running', 'completed');
      await next.request('session/close', { sessionId: session });
      await next.shows('cleared');
    },
  );
});
