import type { State } from '@dirigo/protocol';
import type { Host } from '../host.ts';
import { KEEP_ALIVE_MS } from '../timing.ts';
import type { Output } from './output.ts';

/** The bars are indeterminate, paused and error. A terminal draws the last two only as wide as their percentage. */
const BARS: Partial<Record<State, string>> = { running: '3', waiting: '4;100', failed: '2;100' };

const sequenceOf = (bar = '0'): string => `\x1b]9;4;${bar}\x07`;

export function progressOutput(host: Host): Output {
  let bar: string | undefined;

  return {
    show(activity) {
      bar = activity && BARS[activity.state];
      return host.write(sequenceOf(bar));
    },
    nextRepeat: () => (bar ? host.clock.now() + KEEP_ALIVE_MS : undefined),
    repeat: () => host.write(sequenceOf(bar)),
    async close(keep) {
      // Some terminals never time a bar out, and the shell's prompt does not remove it.
      if (bar && keep === 'outcome') await host.write(sequenceOf());
    },
  };
}
