import { byteLength, MAX_BODY_BYTES, type Packet, PROTOCOL, packetSchema } from './packet.ts';

/** WezTerm ends the body at `;`, and xterm.js ends the whole sequence at a C1 control. JSON escapes neither. */
const serialize = (value: unknown): string =>
  JSON.stringify(value).replace(/[;\x7f-\x9f]/g, (char) => `\\u${char.charCodeAt(0).toString(16).padStart(4, '0')}`);

function fit(packet: Packet): Packet {
  if (packet.operation === 'clear' || packet.message === undefined) return packet;
  let room = MAX_BODY_BYTES - byteLength(serialize({ ...packet, message: '' }));
  if (room < 0) return { ...packet, message: undefined };
  let message = '';
  for (const char of packet.message) {
    room -= byteLength(serialize(char)) - '""'.length;
    if (room < 0) break;
    message += char;
  }
  return { ...packet, message };
}

/**
 * Returns a packet's escape sequence. `message` is shortened, between code points, until the body fits 255 bytes.
 * Throws when a field is invalid.
 */
export function encode(packet: Packet): string {
  const body = serialize(fit(packetSchema.parse(packet)));
  if (byteLength(body) > MAX_BODY_BYTES) {
    throw new RangeError(
      `The packet is over ${MAX_BODY_BYTES} bytes once its id is escaped. Use an id with fewer special characters.`,
    );
  }
  return `\x1b]777;notify;${PROTOCOL};${body}\x07`;
}

/** Wraps a sequence so that tmux passes it to the outer terminal. tmux needs `allow-passthrough` for that. */
export const wrapForTmux = (sequence: string): string => `\x1bPtmux;${sequence.replaceAll('\x1b', '\x1b\x1b')}\x1b\\`;
