import { join } from 'node:path';
import { buildSync } from 'esbuild';
import { ROOT } from '../../harness/paths.ts';
import type { Sandbox } from '../../harness/sandbox.ts';
import { quote } from '../../harness/tab.ts';
import { until } from '../../harness/until.ts';
import type { Server } from './server.ts';

/** The real reporter inside the agent's own process, as in Claude Code and OpenCode. It reports what is typed, and `waiting` at SIGUSR2. */
const SOURCE = `
import { createInterface } from 'node:readline';
import { createLog, openReporter } from '@dirigo/reporter/node';
const agent = { source: 'fifth', pid: process.pid, env: process.env, wantsBanner: true };
const reporter = openReporter(agent, '/dev/tty', createLog(process.env.DIRIGO_LOG, 'fifth'));
process.on('SIGHUP', () => reporter.close().then(() => process.exit()));
process.on('SIGUSR2', () => reporter.report({ state: 'waiting' }));
process.stdin.on('error', () => {});
setInterval(() => {}, 60_000);
console.log('agent', process.pid, 'ready');
createInterface({ input: process.stdin, terminal: false }).on('error', () => {}).on('line', (line) => {
  const [word, reason] = line.split(' ');
  if (word === 'exit' || word === 'headless') {
    reporter.close({ keep: word === 'headless' ? 'outcome' : undefined }).then(() => process.exit());
  } else reporter.report(word === 'clear' ? undefined : { state: word, reason });
});`;

const [{ text }] = buildSync({
  stdin: { contents: SOURCE, resolveDir: ROOT },
  bundle: true,
  platform: 'node',
  format: 'esm',
  write: false,
}).outputFiles;

export async function startAgent(sandbox: Sandbox, { tmux, format }: Server, pane: string, prefix = '') {
  const file = join(sandbox.root, 'agent.mjs');
  sandbox.write(file, text);
  const type = (line: string) => tmux('send-keys', '-t', pane, line, 'Enter');
  const before = await tmux('capture-pane', '-p', '-S-', '-t', pane);
  await type(`${prefix} node ${quote(file)}`);
  const pid = await until(async () => {
    const pids = [...(await tmux('capture-pane', '-p', '-S-', '-t', pane)).matchAll(/agent (\d+) ready/g)];
    return pids.find(([line]) => !before.includes(line))?.[1];
  }, 'the agent started');
  return {
    pid,
    type,
    kill: () => process.kill(Number(pid), 'SIGKILL'),
    async report(state: string) {
      await type(state);
      const wanted = state === 'clear' ? '' : state.split(' ')[0];
      await until(async () => (await format(pane, '#{@dirigo_state}')) === wanted, `${pane} is ${state}`);
    },
  };
}
