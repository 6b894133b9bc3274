import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { DIRIGO } from '../../harness/paths.ts';
import { createSandbox } from '../../harness/sandbox.ts';
import { KEYS } from '../../harness/tab.ts';
import { until } from '../../harness/until.ts';

export const RUN = ['node', DIRIGO, 'run', '--'];

/** A tab with an interactive shell, in which `dirigo run` wraps small scripts. It closes with the test. */
export async function open(env = {}) {
  const sandbox = await createSandbox({ env });
  onTestFinished(sandbox.close);
  const tab = sandbox.openTab();
  const titles: string[] = [];
  tab.terminal.options.windowOptions = { pushTitle: true, popTitle: true };
  tab.terminal.onTitleChange((title) => titles.push(title));
  await tab.sees('exit 0]');
  let exited: RegExp;
  return {
    sandbox,
    tab,
    titles,
    output: () => tab.chunks.map(({ data }) => data).join(''),
    read: (name: string) => readFileSync(join(sandbox.project, name)),
    titled: (title: string) =>
      until(
        () => titles.at(-1) === title,
        () => `the title ${title}, after ${titles}`,
      ),
    /** Runs a shell script as the command `job`. */
    start(script: string) {
      sandbox.write(join(sandbox.bin, 'job'), `#!/bin/sh\n${script}`, 0o755);
      exited = tab.run([...RUN, 'job']);
    },
    /** A command that prints each of these, and then waits for Enter. */
    play(...steps: string[]) {
      for (const [n, step] of steps.entries()) sandbox.write(join(sandbox.project, `step${n}`), step);
      this.start(steps.map((_, n) => `cat step${n}; echo shown ${n}; read _`).join('\n'));
    },
    /** Goes on from step `n`, once the tab shows `state`. */
    async next(n: number, state?: string) {
      await tab.sees(`shown ${n}`);
      if (state) await until(() => tab.states().at(-1) === state, `${state} at step ${n}`);
      tab.press(KEYS.enter);
    },
    async status() {
      await tab.sees(exited);
      return Number(exited.exec(tab.screen())[1]);
    },
    /** The pid of `dirigo run` itself. */
    pid: () => sandbox.processes().find(({ command }) => command.startsWith(RUN.join(' '))).pid,
  };
}
