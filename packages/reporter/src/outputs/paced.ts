import type { State } from '@dirigo/protocol';
import type { Agent, Host } from '../host.ts';
import type { Output } from './output.ts';
import { packetOf } from './packet.ts';
import { createRepeater } from './repeater.ts';

/*
 * libghostty drops a notification that comes within 1 s of the last one it accepted, from any tab, or that equals it
 * within 5 s. No tab learns what was dropped, or that there are others. But if each repeats its packet once a second,
 * at a point in the second that is its own, the limiter takes them in turn: when it opens again, the last winner's
 * packet is a duplicate, and the next tab's is the first to come. A banner in between costs a second, and no one's turn.
 */
const BEAT_MS = 1000;
/** The CLI raises its own banner as a dialog opens or a turn ends. That goes first. */
const YIELD_MS = 300;
/** A lone tab gets one repeat through in each 5 s, which could cost a banner. So `running` stops before a third. */
const REPEAT_MS = { running: 9950, other: 14_950 };
/** Claude Code raises its banner 6 s into a dialog. The pause is one beat long, which keeps the tabs' order. */
const LATE_BANNER_PAUSE_MS = 5150;
/** Multiples of this are spread most evenly: terminals whose numbers differ by under 34 are at least 21 ms apart. */
const GOLDEN_RATIO = (1 + Math.sqrt(5)) / 2;
const MAX_BODY_BYTES = 255;

/** Two tabs on one point would take each other's turns. A machine's terminals have small numbers, each its own. */
function pointOf(place = ''): number {
  const [, machine = '', number] = /^(\S+)\s+\D*(\d+)\s*$/.exec(place) ?? [];
  const first = [...machine].reduce((hash, letter) => (hash * 31 + letter.charCodeAt(0)) % 1_000_003, 0);
  const turns = number ? (first + Number(number)) * GOLDEN_RATIO : Math.random();
  return Math.floor((turns % 1) * BEAT_MS);
}

/** When to send a state that began `now`. */
function timesOf(state: State | undefined, now: number, point: number): number[] {
  const yields = state !== undefined && state !== 'running';
  const from = yields ? now + YIELD_MS : now;
  const until = from + REPEAT_MS[state === 'running' ? state : 'other'];
  const pause = state === 'waiting' ? now + LATE_BANNER_PAUSE_MS : until;
  const times = yields ? [] : [now];
  for (let time = from + BEAT_MS - ((from - point + BEAT_MS) % BEAT_MS); time < until; time += BEAT_MS) {
    if (time < pause || time >= pause + BEAT_MS) times.push(time);
  }
  return times;
}

/** Two tabs in one state must not pass for duplicates. Receivers ignore a field that they do not know. */
function sign(packet: string, nonce: string): string {
  const signed = `${packet.slice(0, -'}\x07'.length)},"nonce":"${nonce}"}`;
  return new TextEncoder().encode(signed.slice(signed.indexOf('{'))).length > MAX_BODY_BYTES ? packet : `${signed}\x07`;
}

/** The packet, for a terminal that announced `2,paced`. */
export function pacedOutput(agent: Agent, host: Host): Output {
  const repeater = createRepeater(host);
  let point = pointOf();
  const nonce = Math.random().toString(36).slice(2, 7);
  /** The packet that may not be through yet. */
  let owed: { packet: string; until: number } | undefined;

  return {
    async open() {
      point = pointOf(await host.place?.());
      host.log(`paced at ${point} ms past each second`);
    },
    async show(activity) {
      await repeater.pause();
      const packet = sign(packetOf(agent, activity), nonce);
      const times = timesOf(activity?.state, host.clock.now(), point);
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
