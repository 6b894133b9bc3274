import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { copyPlugin, lineFor, startServer } from '../../../test/e2e/tmux/server.ts';
import { withSandbox } from '../../../test/harness/sandbox.ts';
import { sleep } from '../../../test/harness/until.ts';
import type { Row } from '../row.ts';

const PANES = 200;
const SETTLE_MS = 1000;
const MEASURE_MS = 5000;
const TARGET_RATIO = 2;
const STATES = ['running', 'waiting', 'completed', 'failed'];
/** Changes its title ten times a second, as an agent's spinner does. */
const SPINNER = `node -e 'let n = 0; setInterval(() => process.stdout.write("\\x1b]2;" + n++ + "\\x07"), 100)'`;
const LAYOUTS = [
  { windows: 200, agents: 20 },
  { windows: 200, agents: 200 },
  { windows: 50, agents: 20 },
  { windows: 20, agents: 20 },
];

const cpuMs = (pid: string) => Number.parseInt(readFileSync(`/proc/${pid}/schedstat`, 'utf8'), 10) / 1e6;

const markOf = (state: string, pid: string) =>
  Object.entries({ pid, state, marks: `<${state[0]} ${state} bench 1 ${pid} >` });

/** Returns the share of a core that the tmux server uses, in percent. */
const measure = ({ windows, agents }, plugin: boolean) =>
  withSandbox(async (sandbox) => {
    const { tmux, attach, format } = await startServer(sandbox, []);
    await attach({ cols: 200, rows: 50 });
    const server = await format('%0', '#{pid}');
    await tmux('respawn-pane', '-k', '-t', '%0', SPINNER);
    const panes = Array.from({ length: PANES - 1 }, (_, before) => {
      const window = `main:${(before + 1) % windows}`;
      if (before + 1 < windows) return `new-window -d -n shop -t ${window} cat -u`;
      return `split-window -d -t ${window} cat -u ; select-layout -t ${window} tiled`;
    });
    const marks = Array.from({ length: agents }, (_, index) =>
      markOf(STATES[index % STATES.length], server).map(
        ([name, value]) => `set -pt %${index} @dirigo_${name} '${value}'`,
      ),
    );
    const file = join(sandbox.root, 'commands');
    for (const commands of [panes, marks.flat(), plugin ? [lineFor(copyPlugin(sandbox))] : []]) {
      sandbox.write(file, commands.join('\n'));
      await tmux('source-file', file);
      await sleep(SETTLE_MS);
    }
    const before = cpuMs(server);
    await sleep(MEASURE_MS);
    return (100 * (cpuMs(server) - before)) / MEASURE_MS;
  });

export default async function tmux(): Promise<Row[]> {
  const rows = [];
  for (const layout of LAYOUTS) {
    const [bare, marked] = [await measure(layout, false), await measure(layout, true)];
    rows.push({
      what: `The server's CPU with one spinner: ${PANES} panes in ${layout.windows} windows, ${layout.agents} of them agents`,
      baseline: `${bare.toFixed(1)}%`,
      dirigo: `${marked.toFixed(1)}%, ${(marked / bare).toFixed(2)} times`,
      target: `under ${TARGET_RATIO} times`,
      met: marked < TARGET_RATIO * bare,
    });
  }
  return rows;
}
