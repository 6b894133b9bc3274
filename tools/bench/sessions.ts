import { grok } from '../../test/harness/drivers/grok.ts';
import { DRIVERS } from '../../test/harness/drivers/index.ts';
import { answer } from '../../test/harness/mock/replies.ts';
import { withSandbox } from '../../test/harness/sandbox.ts';
import { gone } from '../../test/harness/tab.ts';
import { sleep } from '../../test/harness/until.ts';

/** Each as `dirigo setup` leaves it. Grok then costs no less than with the plugin alone. */
export const CLIS = DRIVERS.map((cli) => (cli.name === 'grok' ? grok(undefined, 'with its start hooks') : cli));

/** `BENCH_CLI=codex` measures one CLI. A suite whose CLIs mostly wait can measure two `atOnce`. */
export async function forEachCli(measure, { clis = CLIS, atOnce = 1 } = {}) {
  const left = clis.filter(({ name }) => name === (process.env.BENCH_CLI ?? name)).entries();
  const rows = [];
  async function work() {
    for (const [index, cli] of left) {
      console.log(`  ${cli.title}`);
      rows[index] = await measure(cli);
    }
  }
  await Promise.all(Array.from({ length: atOnce }, work));
  return rows.flat();
}

/** A sandbox as users have it: with no log to write. */
export const withUser = (cli, { plugin }, use) =>
  withSandbox(async (sandbox) => {
    sandbox.env.DIRIGO_LOG = '';
    sandbox.add(cli);
    if (plugin) await sandbox.install(cli);
    return use(sandbox);
  });

/** One user with the bare CLI, and one with the plugin. */
export const withUsers = (cli, use) =>
  withUser(cli, { plugin: false }, (bare) => withUser(cli, { plugin: true }, (plugged) => use([bare, plugged])));

export async function seeEnd({ tab, cli }, reply) {
  await tab.sees(reply.closing);
  await tab.sees(gone(cli.cues.busy));
  await sleep(300);
}

/** Plays a plain turn. Gives the times of Enter and of its request. */
export async function timeTurn(session) {
  const reply = answer();
  const entered = await session.tab.submit(session.model.script(reply));
  await seeEnd(session, reply);
  return { entered, requested: await reply.requested };
}
