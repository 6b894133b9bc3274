import { vi } from 'vitest';
import { openOutputs } from '../../src/outputs/index.ts';

/** Outputs on vitest's fake timers, with what they wrote, logged and asked of tmux. */
export function open(env, { write = undefined, tmux = undefined, ...agent } = {}) {
  const [written, logged, commands] = [[], [], []];
  const host = {
    clock: {
      now: () => Date.now(),
      after(ms, call) {
        const timer = setTimeout(call, ms);
        return () => clearTimeout(timer);
      },
    },
    log: (line) => logged.push(line),
    write(sequences) {
      written.push(sequences);
      return write?.(sequences);
    },
    async tmux(args) {
      commands.push(args.join(' '));
      return (await tmux?.(args)) ?? '';
    },
  };
  const outputs = openOutputs({ source: 'codex', env, ...agent }, host);
  async function show(...activities) {
    for (const activity of activities) {
      outputs.show(typeof activity === 'string' ? { state: activity } : activity);
      await vi.advanceTimersByTimeAsync(0);
    }
  }
  return { outputs, show, written, logged, commands };
}
