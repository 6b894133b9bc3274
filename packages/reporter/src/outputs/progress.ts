import type { State } from '@dirigo/protocol';
import type { Host } from '../host.ts';
import type { Output } from './output.ts';
import { createRepeater } from './repeater.ts';

/** Ghostty removes a bar 15 s after its last report. */
const KEEP_ALIVE_MS = 10_000;

/** Indeterminate, paused and error. The last two are drawn only as wide as their percentage. */
const BARS: Partial<Record<State, string>> = { running: '3', waiting: '4;100', failed: '2;100' };

const sequenceOf = (bar = '0'): string => `\x1b]9;4;${bar}\x07`;

export function progressOutput(host: Host): Output {
  const repeater = createRepeater(host);
  let bar: string | undefined;

  function* keepAlive(): Generator<number> {
    for (;;) yield host.clock.now() + KEEP_ALIVE_MS;
  }

  return {
    async show(activity) {
      await repeater.pause();
      bar = activity && BARS[activity.state];
      await host.write(sequenceOf(bar));
      if (bar) repeater.start(sequenceOf(bar), keepAlive());
    },
    stop: repeater.stop,
    async close(keep) {
      // Some terminals never time a bar out, and the shell's prompt does not remove it.
      if (bar && keep === 'outcome') await host.write(sequenceOf());
    },
  };
}
