import type { State } from '@dirigo/protocol';
import type { Agent, Host } from '../host.ts';
import { LATE_BANNER_MS, OWN_BANNER_MS, PACE_MS, REPEAT_MS } from '../timing.ts';
import type { Output } from './output.ts';
import { packetOf } from './packet.ts';

// libghostty drops a notification that comes within 1 s of the last one that it accepted from any tab, or that equals
// that one within 5 s. A tab cannot learn what was dropped. So each tab repeats its packet once a second, at its own
// offset into the second. The last accepted packet is then dropped as a duplicate, and the next tab's is accepted.

/** Multiples of this spread most evenly: terminals whose numbers differ by under 34 are at least 21 ms apart. */
const GOLDEN_RATIO = (1 + Math.sqrt(5)) / 2;
const MAX_BODY_BYTES = 255;

/** Two tabs with one offset would take each other's turns, so the offset comes from the terminal's own number. */
function offsetOf(place = ''): number {
  const [, machine = '', number] = /^(\S+)\s+\D*(\d+)\s*$/.exec(place) ?? [];
  const first = [...machine].reduce((hash, char) => (hash * 31 + char.charCodeAt(0)) % 1_000_003, 0);
  const turns = number ? (first + Number(number)) * GOLDEN_RATIO : Math.random();
  return Math.floor((turns % 1) * PACE_MS);
}

/** Returns the times at which to send a state that began `now`. */
function timesOf(state: State | undefined, now: number, offset: number): number[] {
  const hasBanner = state !== undefined && state !== 'running';
  const from = hasBanner ? now + OWN_BANNER_MS : now;
  const until = from + REPEAT_MS[state === 'running' ? state : 'other'];
  const pause = state === 'waiting' ? now + LATE_BANNER_MS : until;
  const times = hasBanner ? [] : [now];
  for (let time = from + PACE_MS - ((from - offset + PACE_MS) % PACE_MS); time < until; time += PACE_MS) {
    if (time < pause || time >= pause + PACE_MS) times.push(time);
  }
  return times;
}

/** The packets of two tabs in one state must differ. Receivers ignore a field that they do not know. */
function withNonce(packet: string, nonce: string): string {
  const longer = `${packet.slice(0, -'}\x07'.length)},"nonce":"${nonce}"}`;
  return new TextEncoder().encode(longer.slice(longer.indexOf('{'))).length > MAX_BODY_BYTES ? packet : `${longer}\x07`;
}

/** Sends the packet to a terminal that announced `2,paced`. */
export function pacedOutput(agent: Agent, host: Host): Output {
  const nonce = Math.random().toString(36).slice(2, 7);
  let offset = offsetOf();
  let packet = '';
  let times: number[] = [];

  return {
    async open() {
      offset = offsetOf(await host.place?.());
      host.log(`paced at ${offset} ms past each second`);
    },
    show(activity) {
      packet = withNonce(packetOf(agent, activity), nonce);
      times = timesOf(activity?.state, host.clock.now(), offset);
    },
    nextRepeat: () => times[0],
    repeat() {
      times.shift();
      return host.write(packet);
    },
    // While repeats are left, the packet may not have got through yet.
    close: () => (times.length > 0 ? host.write(packet) : undefined),
  };
}
