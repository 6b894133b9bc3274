import { grok } from '../../test/harness/drivers/grok.ts';
import { DRIVERS } from '../../test/harness/drivers/index.ts';
import { answer } from '../../test/harness/mock/replies.ts';
import { withSandbox } from '../../test/harness/sandbox.ts';
import { createSession } from '../../test/harness/session.ts';
import { gone } from '../../test/harness/tab.ts';
import { sleep } from '../../test/harness/until.ts';

/** Each as `dirigo setup` leaves it. Grok then costs no less than with the plugin alone. */
export const CLIS = DRIVERS.map((cli) => (cli.name === 'grok' ? grok(undefined, 'with its start hooks') : cli));

/** `BENCH_CLI=codex` measures one CLI. */
export async function forEachCli(measure, clis = CLIS) {
  const rows = [];
  for (const cli of clis.filter(({ name }) => name === (process.env.BENCH_CLI ?? name))) {
    console.log(`  ${cli.title}`);
    rows.push(...(await measure(cli)));
  }
  return rows;
}

/** A sandbox as users have it: with no log to write. */
export const withUser = (cli, { plugin }, use) =>
  withSandbox(async (sandbox) => {
    sandbox.env.DIRIGO_LOG = '';
    sandbox.add(cli);
    if (plugin) await sandbox.install(cli);
    return use(sandbox);
  });

/** The bare CLI and the CLI with the plugin, side by side, so that turns can alternate between them. */
export const withPair = (cli, use) =>
  withUser(cli, { plugin: false }, (bare) =>
    withUser(cli, { plugin: true }, async (plugged) =>
      use([await createSession(bare, cli).start(), await createSession(plugged, cli).start()]),
    ),
  );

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
