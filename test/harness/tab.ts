import { spawn } from '@lydell/node-pty';
import xterm from '@xterm/headless';
import { sleep, until } from './until.ts';

/** Something on the screen. */
export type Cue = string | RegExp | ((screen: string) => boolean);

export const matches = (cue: Cue, screen: string) =>
  typeof cue === 'function' ? cue(screen) : typeof cue === 'string' ? screen.includes(cue.trim()) : cue.test(screen);
export const gone = (cue: Cue) => Object.assign((screen) => !matches(cue, screen), { toString: () => `no ${cue}` });
export const both = (...cues: Cue[]) =>
  Object.assign((screen) => cues.every((cue) => matches(cue, screen)), { toString: () => cues.join(' and ') });

export const KEYS = {
  enter: '\r',
  escape: '\x1b',
  ctrlC: '\x03',
  tab: '\t',
  down: '\x1b[B',
  right: '\x1b[C',
  left: '\x1b[D',
};
export const quote = (word: string) => `'${word.replaceAll("'", `'\\''`)}'`;

/** A terminal tab with a shell in it. xterm.js parses what it is sent, so nothing of Dirigo's judges Dirigo. */
export function openTab({ env, cwd, cols = 110, rows = 40 }) {
  const terminal = new xterm.Terminal({ cols, rows, allowProposedApi: true });
  const pty = spawn('/bin/sh', ['-i'], {
    name: env.TERM,
    cols,
    rows,
    cwd,
    env: { ...env, PS1: '[run $RUN, exit $?] ' },
  });
  /** Times are by `performance.now()`. */
  const chunks: { at: number; data: string }[] = [];
  const packets = [];
  const watchers = new Set<() => void>();
  let runs = 0;

  pty.onData((data) => {
    chunks.push({ at: performance.now(), data });
    terminal.write(data, () => {
      for (const watcher of watchers) watcher();
    });
  });
  terminal.onData((reply) => pty.write(reply));
  terminal.parser.registerOscHandler(777, (data) => {
    const body = /^notify;dirigo\.activity;(.*)/.exec(data)?.[1];
    if (body) packets.push({ at: performance.now(), state: 'cleared', ...JSON.parse(body) });
    return true;
  });

  function screen() {
    const buffer = terminal.buffer.active;
    const lines = Array.from({ length: terminal.rows }, (_, row) => buffer.getLine(buffer.baseY + row));
    return lines.map((line) => line?.translateToString(true) ?? '').join('\n');
  }

  /** Gives the time at which the screen first showed the cue, from now on. A CLI's first start can take half a minute. */
  async function sees(cue: Cue, timeoutMs = 90_000): Promise<number> {
    let at: number;
    const watcher = () => {
      if (!at && matches(cue, screen())) at = performance.now();
    };
    watchers.add(watcher);
    watcher();
    try {
      return await until(
        () => at,
        () => `${cue} on this screen:\n${screen().trimEnd()}`,
        timeoutMs,
      );
    } finally {
      watchers.delete(watcher);
    }
  }

  /** Types text, and waits until it shows. A TUI takes an Enter that follows at once for part of a paste. */
  async function type(text: string) {
    pty.write(text);
    await sees(text);
    await sleep(200);
  }

  return {
    pty,
    terminal,
    chunks,
    packets,
    screen,
    sees,
    type,
    states: () => packets.map((packet) => packet.state),
    press: (keys: string) => pty.write(keys),
    /** Presses the number of a dialog's option. Numbers differ by version and by command. */
    choose(label: string) {
      pty.write(new RegExp(`(\\d)\\W+${label}`).exec(screen())[1]);
    },
    /** Types a line and presses Enter. Gives the time of that press. */
    async submit(text: string) {
      await type(text);
      pty.write(KEYS.enter);
      return performance.now();
    },
    /** Has the shell run a command on a cleared screen. Gives the cue for its end. */
    run(command: string[]) {
      terminal.reset();
      pty.write(`RUN=${++runs}; printf '\\033[H\\033[2J'; ${command.map(quote).join(' ')}\r`);
      return new RegExp(`\\[run ${runs}, exit (\\d+)\\]`);
    },
    /** As closing the window does: the device hangs up. */
    close: () => pty.destroy(),
  };
}

export type Tab = ReturnType<typeof openTab>;
