import type { State } from '@dirigo/protocol';
import type { Agent, Host } from '../host.ts';
import type { Output } from './output.ts';
import { packetOf } from './packet.ts';
import { createRepeater } from './repeater.ts';

/*
 * libghostty drops a notification that comes within 1 s of the last one it accepted, from any tab, or that equals it
 * within 5 s. No tab learns what was dropped, or that there are others. But if each repeats its packet once a second,
 * at a point in the second that is its own, the limiter takes them in turn: when it opens again, the last winner's
 * packet is a duplicate, and the next tab's is the first to come.
 */
const BEAT_MS = 1000;
/** The CLI raises its own banner as a dialog opens or a turn ends. That goes first. */
const YIELD_MS = 300;
/** Within a round a lone tab's repeats are all duplicates, which leave the limiter open for a banner. */
const ROUND_MS = 4980;
/** Claude Code raises its banner 6 s into a dialog. */
const AFTER_LATE_BANNER_MS = 6150;
const MAX_BODY_BYTES = 255;

function* beats(from: number, until: number, point: number): Generator<number> {
  for (let time = Math.ceil((from - point) / BEAT_MS) * BEAT_MS + point; time < until; time += BEAT_MS) yield time;
}

/**
 * When to send a state that began `now`. A tab can miss its turn, to a banner or to a tab whose point all but equals
 * its own, so there are more rounds, each on another point. `running` gets the fewest: each could cost a banner.
 */
function timesOf(state: State | undefined, now: number, points: number[]): number[] {
  const yields = state !== undefined && state !== 'running';
  const first = yields ? now + YIELD_MS : now;
  const second = state === 'waiting' ? now + AFTER_LATE_BANNER_MS : first + ROUND_MS;
  const starts = state === 'running' ? [first, second] : [first, second, second + ROUND_MS];
  const repeats = starts.flatMap((start, round) => [...beats(start + 1, start + ROUND_MS, points[round] ?? 0)]);
  return yields ? repeats : [now, ...repeats];
}

/** Two tabs in one state must not pass for duplicates. Receivers ignore a field that they do not know. */
function sign(packet: string, nonce: string): string {
  const signed = `${packet.slice(0, -'}\x07'.length)},"nonce":"${nonce}"}`;
  return new TextEncoder().encode(signed.slice(signed.indexOf('{'))).length > MAX_BODY_BYTES ? packet : `${signed}\x07`;
}

/** The packet, for a terminal that announced `2,paced`. */
export function pacedOutput(agent: Agent, host: Host): Output {
  const repeater = createRepeater(host);
  const points = Array.from({ length: 3 }, () => Math.floor(Math.random() * BEAT_MS));
  const nonce = Math.random().toString(36).slice(2, 7);
  /** The packet that may not be through yet. */
  let owed: { packet: string; until: number } | undefined;

  return {
    async show(activity) {
      await repeater.pause();
      const packet = sign(packetOf(agent, activity), nonce);
      const times = timesOf(activity?.state, host.clock.now(), points);
      owed = { packet, until: Math.max(...times) };
      repeater.start(packet, times);
    },
    stop: repeater.stop,
    async close() {
      await repeater.pause();
      if (owed && host.clock.now() < owed.until) await host.write(owed.packet);
    },
  };
}
