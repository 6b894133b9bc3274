// Four kinds of turn on a bare CLI. Each calls `during` while the model's reply is still held back.
import type { Driver } from '../../test/harness/drivers/driver.ts';
import { answer, call, failure, type Reply } from '../../test/harness/mock/replies.ts';
import type { Sandbox } from '../../test/harness/sandbox.ts';
import { both, gone, type Tab } from '../../test/harness/tab.ts';
import { sleep } from '../../test/harness/until.ts';

/** Claude Code's notification comes 6 s after a dialog opens. */
export const DIALOG_MS = 7000;

export interface Stage {
  cli: Driver;
  sandbox: Sandbox;
  tab: Tab;
  /** Called once the prompt is typed, just before Enter. */
  before(): unknown;
  during(): unknown;
}

async function begin({ sandbox, tab, before, during }: Stage, first: Reply, ...rest: Reply[]) {
  first.hold ??= 'before';
  await tab.type(sandbox.model.script(first, ...rest));
  await before();
  tab.press('\r');
  await first.requested;
  await during();
}

export const TURNS: Record<string, (stage: Stage) => Promise<unknown>> = {
  async 'plain turn'(stage) {
    const reply = answer();
    await begin(stage, reply);
    reply.release();
    await stage.tab.sees(reply.closing);
  },

  async approval(stage) {
    const { cli, sandbox, tab } = stage;
    const [work, reply] = [sandbox.work(), answer()];
    const asking = call(cli.tools.guarded(work.command));
    await begin(stage, asking, reply);
    asking.release();
    await tab.sees(cli.cues.permission);
    await sleep(DIALOG_MS);
    await cli.keys.approve(tab);
    await work.started();
    await sleep(500);
    work.finish();
    await tab.sees(reply.closing);
  },

  async failure(stage) {
    const reply = failure(400);
    await begin(stage, reply);
    reply.release();
    await stage.tab.sees(both(stage.cli.cues.failed, gone(stage.cli.cues.busy)));
  },

  async interrupt(stage) {
    await begin(stage, answer({ hold: 'during' }));
    await stage.tab.sees(stage.cli.cues.busy);
    await stage.cli.keys.interrupt(stage.tab);
    await stage.tab.sees(gone(stage.cli.cues.busy));
  },
};
