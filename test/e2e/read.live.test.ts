// Scenarios in the two places where Dirigo reads a CLI's own output. With DIRIGO_TEST_READ_ALL, every scenario is played.
import { describe, expect, test } from 'vitest';
import { CLIS } from '../../packages/cli/src/clis.ts';
import { DRIVERS } from '../harness/drivers/index.ts';
import { needs } from '../harness/needs.ts';
import { withSandbox } from '../harness/sandbox.ts';
import { createSession } from '../harness/session.ts';
import { quote } from '../harness/tab.ts';
import { SCENARIOS } from '../scenarios/index.ts';
import { play } from '../scenarios/play.ts';
import { READ } from '../scenarios/read.ts';
import { has, statesOf } from '../scenarios/scenario.ts';
import { RUN } from './run/tab.ts';
import { readerOf } from './status/reader.ts';
import { startIn, startReadingServer } from './tmux/pane.ts';

/** A tab that is attached to a new session. Its commands are sent by a script, as when a session is restored. */
async function tabInTmux(server, name: string) {
  const pane = await server.session(name);
  const tab = await server.attach({ session: name, rows: 40 });
  let runs = 0;
  function run(command: string[]) {
    const line = `RUN=${++runs}; printf '\\033[H\\033[2J'; ${command.map(quote).join(' ')}`;
    void server.tmux('send-keys', '-t', pane, line, 'Enter');
    return new RegExp(`\\[run ${runs}, exit (\\d+)\\]`);
  }
  return { ...tab, run };
}

const PLACES = {
  async 'in tmux'(sandbox, cli) {
    const server = await startReadingServer(sandbox);
    const tabs = [await tabInTmux(server, 'one'), await tabInTmux(server, 'two')];
    return createSession({ ...sandbox, openTab: () => tabs.shift() }, cli);
  },
  'under dirigo run': (sandbox, cli) => createSession(sandbox, { ...cli, command: [...RUN, ...cli.command] }),
};

const { DIRIGO_TEST_READ_ALL: all, DIRIGO_TEST_RECORD: record } = process.env;

for (const cli of DRIVERS.filter(({ name }) => CLIS.some((known) => known.name === name && known.ownStatus))) {
  describe.runIf(needs('tmux')).each(Object.keys(PLACES))(`${cli.title} %s`, (place) => {
    for (const scenario of (all ? SCENARIOS : READ).filter((each) => has(each, cli))) {
      test(`${scenario.name}: ${statesOf(scenario, cli).join(', ')}`, () =>
        withSandbox(async (sandbox) => {
          sandbox.add(cli, scenario.options);
          await sandbox.install(cli);
          const session = await PLACES[place](sandbox, cli);
          if (!scenario.headless) await startIn(session);
          await play(session, scenario, { record: all ? undefined : record, place });
          // The plugin must not list a session again that it cannot link to its tab.
          if (!all) expect(await readerOf(sandbox).status()).toMatchObject([{ state: 'completed' }]);
        }));
    }
  });
}
