import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createScanner, createTracker, encode, type Packet, PROTOCOL, STATES, wrapForTmux } from '../src/index.ts';
import { REASONS } from '../src/packet.ts';
import { chunkSizes, cut, SEED } from './arbitrary.ts';

const runs = { seed: SEED, numRuns: 1000 };
const header = { protocol: PROTOCOL, version: 2, source: 'codex' } as const;
const set = { ...header, operation: 'set', state: 'waiting', presentation: 'markOnly' } as const;
const bodyOf = (sequence: string) => sequence.slice(`\x1b]777;notify;${PROTOCOL};`.length, -1);

const awkward = fc.constantFrom(...';"\\\x07\x1b\x18\n\x7f\x9c\x9dé✳😀', '\ud83d');
const character = fc.oneof(awkward, fc.string({ unit: 'binary', minLength: 1, maxLength: 1 }));
const packets = fc.record(
  {
    protocol: fc.constant(PROTOCOL),
    version: fc.constant(2),
    source: fc.stringMatching(/^[a-z0-9._-]{1,32}$/),
    operation: fc.constant('set'),
    state: fc.constantFrom(...STATES),
    presentation: fc.constantFrom('markOnly', 'markAndNotify'),
    message: fc.string({ unit: character, size: 'medium' }),
    reason: fc.constantFrom(...REASONS),
    id: fc.stringMatching(/^[%\w]{1,16}$/),
  },
  { requiredKeys: ['protocol', 'version', 'source', 'operation', 'state', 'presentation'] },
) as fc.Arbitrary<Extract<Packet, { operation: 'set' }>>;

test('the published packet is written byte for byte', () => {
  expect(encode({ ...set, message: 'Waiting for approval' })).toBe(
    '\x1b]777;notify;dirigo.activity;{"protocol":"dirigo.activity","version":2,"source":"codex","operation":"set","state":"waiting","presentation":"markOnly","message":"Waiting for approval"}\x07',
  );
});

test('a packet is read intact despite any noise, wrapping and chunking', () => {
  const noise = fc.string({ unit: character });
  fc.assert(
    fc.property(packets, noise, fc.nat(2), chunkSizes, (packet, before, wrappers, sizes) => {
      let sequence = encode(packet);
      const { message } = JSON.parse(bodyOf(sequence));
      for (let depth = 0; depth < wrappers; depth++) sequence = wrapForTmux(sequence);
      const tracker = createTracker();
      for (const chunk of cut(Buffer.from(before + sequence), sizes)) tracker.write(chunk);
      const { source, id, state, reason, presentation } = packet;
      const notify = presentation === 'markAndNotify';
      expect(tracker.mark).toEqual({ source, id, state, reason, message, notify, via: 'packet' });
    }),
    runs,
  );
});

test('a body is at most 255 bytes, and loses only as much of the end of its message as it must', () => {
  let shortened = 0;
  fc.assert(
    fc.property(packets, (packet) => {
      const body = bodyOf(encode(packet));
      const sent = JSON.parse(body);
      expect(Buffer.byteLength(body)).toBeLessThanOrEqual(255);
      expect({ ...sent, message: packet.message }).toEqual({ ...packet });
      if (sent.message === packet.message) return;
      shortened++;
      const kept = [...sent.message];
      expect(kept).toEqual([...packet.message].slice(0, kept.length));
      expect(Buffer.byteLength(body) + '\\u0000'.length).toBeGreaterThan(255);
    }),
    runs,
  );
  expect(shortened).toBeGreaterThan(100);
});

test('no text can put a semicolon or a control in the body, or open a second sequence', () => {
  fc.assert(
    fc.property(packets, (packet) => {
      const sequence = encode(packet);
      const found: number[] = [];
      createScanner({ osc: (code) => found.push(code) }).write(sequence);
      expect(bodyOf(sequence)).not.toMatch(/[;\p{Cc}]/u);
      expect(found).toEqual([777]);
    }),
    runs,
  );
});

test.each([
  [{ ...set, source: 'Codex' }, /1 to 32/],
  [{ ...set, state: 'asleep' }, /state/],
  [{ ...set, id: 'é'.repeat(9) }, /16 bytes/],
  [{ ...set, source: 'x'.repeat(32), id: ';'.repeat(16), reason: 'permission' }, /255 bytes/],
])('an invalid packet is refused: %j', (packet, cause) => {
  expect(() => encode(packet as Packet)).toThrow(cause);
});
