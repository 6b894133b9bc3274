import assert from 'node:assert/strict';
import type { Driver } from './drivers/driver.ts';
import type { Reply } from './mock/replies.ts';
import type { Sandbox } from './sandbox.ts';
import type { Cue, Tab } from './tab.ts';
import { sleep } from './until.ts';

/** When to give up on a mark. Its stage is held meanwhile, so a slow machine only makes the test slower. */
const GIVE_UP_MS = 20_000;
/** A gap's missing mark never comes, so it is given up sooner. */
const GIVE_UP_IN_GAP_MS = 3000;
/** Long enough for a wrong state that is being held back to come out. */
const DWELL_MS = 350;

/** One CLI in one tab, and the judge of that tab's marks. */
export function createSession(sandbox: Sandbox, cli: Driver, tab: Tab = sandbox.openTab()) {
  /** What the screen showed, and when. */
  const moments: { state: string; at: number }[] = [];

  /** The tab's changes of state. A packet that changes only the reason is a change of the same mark. */
  const changes = () =>
    tab.packets.filter((packet, index) => {
      const before = tab.packets[index - 1];
      return packet.state !== before?.state || packet.reason === before.reason;
    });

  function check(isRight: boolean, mistake: string) {
    if (!session.mistakes) assert.ok(isRight, mistake);
    else if (!isRight) session.mistakes.push(mistake);
  }

  const session = {
    sandbox,
    model: sandbox.model,
    cli,
    tab,
    moments,
    changes,
    /** In a scenario with a gap this is a list. A wrong mark is then noted in it, and the scenario goes on. */
    mistakes: undefined as string[] | undefined,
    /** The cue for the end of the command that was started last. */
    exited: undefined as RegExp,

    /** Starts the TUI, and waits until it takes a prompt. `wrap` goes before the command. */
    async start(args: string[] = [], { wrap = [] } = {}) {
      session.launch([...wrap, ...cli.command, ...args]);
      await cli.ready(tab);
      return session;
    },
    launch(command: string[]) {
      session.exited = tab.run(command);
    },

    /** Sends a prompt that gets these replies, and expects `running`. */
    async prompt(...replies: Reply[]) {
      await tab.submit(sandbox.model.script(...replies));
      await session.expect('running', cli.cues.busy);
    },

    /**
     * The next change must be to `state`. The scenario waits here for `cue` and for that change, so the change must come
     * while the stage is held. A number stands for a cue that was seen at that time.
     */
    async expect(state: string, cue: Cue | number, reason?: string) {
      const at = typeof cue === 'number' ? cue : await tab.sees(cue);
      const index = moments.push({ state, at }) - 1;
      // After a gap's wrong mark the changes are out of step with the moments.
      const hasCome = () => (session.mistakes?.length ? tab.states().at(-1) === state : changes().length > index);
      const deadline = performance.now() + (session.mistakes ? GIVE_UP_IN_GAP_MS : GIVE_UP_MS);
      while (!hasCome() && performance.now() < deadline) await sleep(10);
      session.judge(index + 1);
      const given = tab.packets.findLast((packet) => packet.state === state)?.reason;
      if (reason) check(given === reason, `The reason for ${state} was ${given}, not ${reason}`);
    },

    /** The mark must not move for a while. */
    async stays(ms = DWELL_MS) {
      await sleep(ms);
      session.judge();
    },

    /** The marks so far, or the first `count` of them, are those that the screen called for, in order. */
    judge(count = Number.POSITIVE_INFINITY) {
      const sent = changes().slice(0, count);
      const [got, wanted] = [sent, moments].map((list) => list.map(({ state }) => state).join(', '));
      const shown = `\n${tab
        .screen()
        .replace(/\n\s*\n/g, '\n')
        .trimEnd()}`;
      check(got === wanted, `The tab showed [${got}], not [${wanted}], at this screen:${shown}`);
      for (const { source } of sent) assert.equal(source, cli.name);
    },

    /** For each change, how many milliseconds it came after the screen. No test judges these. */
    lags: () => changes().map(({ at }, index) => Math.round(at - moments[index].at)),
  };
  return session;
}

export type Session = ReturnType<typeof createSession>;

/** Adds a CLI and its plugin to a sandbox, and starts it in a new tab. */
export async function startSession(sandbox: Sandbox, cli: Driver, options = {}) {
  sandbox.add(cli, options);
  await sandbox.install(cli);
  return createSession(sandbox, cli).start();
}
