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
/** Within this a lone tab's repeats are all duplicates, which leave the limiter open for a banner. */
const FIRST_ROUND_MS = 4980;
/**
 * A tab can miss its turn, to a banner or to a tab whose point all but equals its own, so there is a second round on
 * another point. It starts after the banner that Claude Code raises 6 s into a dialog.
 */
const SECOND_ROUND = { from: 6150, until: 10_150 };
const MAX_BODY_BYTES = 255;

function* beats(from: number, until: number, point: number): Generator<number> {
  for (let time = Math.ceil((from - point) / BEAT_MS) * BEAT_MS + point; time < until; time += BEAT_MS) yield time;
}

const randomPoint = (): number => Math.floor(Math.random() * BEAT_MS);

/** Two tabs in one state must not pass for duplicates. Receivers ignore a field that they do not know. */
function sign(packet: string, nonce: string): string {
  const signed = `${packet.slice(0, -'}\x07'.length)},"nonce":"${nonce}"}`;
  return new TextEncoder().encode(signed.slice(signed.indexOf('{'))).length > MAX_BODY_BYTES ? packet : `${signed}\x07`;
}

/** The packet, for a terminal that announced `2,paced`. */
export function pacedOutput(agent: Agent, host: Host): Output {
  const repeater = createRepeater(host);
  const [firstPoint, secondPoint] = [randomPoint(), randomPoint()];
  const nonce = Math.random().toString(36).slice(2, 7);
  /** The packet that may not be through yet. */
  let owed: { packet: string; until: number } | undefined;

  return {
    async show(activity) {
      await repeater.pause();
      const packet = sign(packetOf(agent, activity), nonce);
      const now = host.clock.now();
      const yields = activity !== undefined && activity.state !== 'running';
      const from = yields ? now + YIELD_MS : now;
      const times = [
        ...(yields ? [] : [now]),
        ...beats(from + 1, from + FIRST_ROUND_MS, firstPoint),
        ...beats(now + SECOND_ROUND.from, now + SECOND_ROUND.until, secondPoint),
      ];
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
