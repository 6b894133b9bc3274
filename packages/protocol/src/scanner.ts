/** OSC 7501's limit, and the largest of any sequence that carries a state. */
export const MAX_OSC_BYTES = 4096;

const BEL = 0x07;
const CAN = 0x18;
const SUB = 0x1a;
const ESC = 0x1b;
const SPACE = 0x20;
const BACKSLASH = 0x5c;
const BRACKET = 0x5d;
const RIS = 0x63;
const DEL = 0x7f;
/** In UTF-8 a C1 control is this byte, then one below 0xa0. */
const C1_LEAD = 0xc2;
const C1_ST = 0x9c;

export interface ScannerHandlers {
  /** A whole `ESC ] code ; data`, ended by BEL or ST. */
  osc(code: number, data: string): void;
  /** An OSC of more than 4096 bytes has ended. Its data was not kept. */
  oversized?(code: number): void;
  /** `ESC c`, the terminal's full reset. */
  reset?(): void;
}

export interface Scanner {
  /** Takes the next of a terminal's output. Bytes may be cut anywhere, and strings between code points. */
  write(chunk: Uint8Array | string): void;
}

/**
 * Finds the OSC sequences in a terminal's output: see "Framing" in SPEC.md. ESC starts afresh wherever it comes, so no
 * other kind of sequence needs parsing, and tmux's wrapper, which only doubles ESC, needs no unwrapping.
 */
export function createScanner(handlers: ScannerHandlers): Scanner {
  const decoder = new TextDecoder();
  const encoder = new TextEncoder();
  const payload = new Uint8Array(MAX_OSC_BYTES);
  /** `closing` is `escape` with a payload in hand, which a backslash would complete. */
  let state: 'ground' | 'escape' | 'osc' | 'closing' = 'ground';
  let length = 0;
  let previous = 0;

  function dispatch(): void {
    const text = decoder.decode(payload.subarray(0, length));
    const head = /^(\d{1,9})(?:;|$)/.exec(text);
    if (!head) return;
    if (length > MAX_OSC_BYTES) handlers.oversized?.(Number(head[1]));
    else handlers.osc(Number(head[1]), text.slice(head[0].length));
  }

  function afterEscape(byte: number): void {
    const ignored = byte === DEL || (byte < SPACE && byte !== CAN && byte !== SUB);
    if (ignored) return;
    const complete = state === 'closing' && byte === BACKSLASH;
    state = byte === BRACKET ? 'osc' : 'ground';
    if (complete) dispatch();
    else if (byte === RIS) handlers.reset?.();
    length = 0;
    previous = 0;
  }

  function inOsc(byte: number): void {
    if (previous === C1_LEAD && byte > DEL && byte < 0xa0) {
      state = 'ground';
      length--;
      if (byte === C1_ST) dispatch();
    } else if (byte >= SPACE) {
      if (length < MAX_OSC_BYTES) payload[length] = byte;
      length++;
    } else if (byte === ESC) {
      state = 'closing';
    } else if (byte === BEL || byte === CAN || byte === SUB) {
      state = 'ground';
      if (byte === BEL) dispatch();
    }
    previous = byte;
  }

  return {
    write(chunk) {
      const bytes = typeof chunk === 'string' ? encoder.encode(chunk) : chunk;
      for (let at = 0; at < bytes.length; at++) {
        if (state === 'ground') {
          at = nextEscape(bytes, at);
          if (at < bytes.length) state = 'escape';
        } else if (state === 'osc') inOsc(bytes[at] as number);
        else afterEscape(bytes[at] as number);
      }
    },
  };
}

/** The hot loop. Nearly every ESC of a TUI opens a CSI, which is passed over as if it were text. */
function nextEscape(bytes: Uint8Array, from: number): number {
  const end = bytes.length;
  let at = from;
  while (at < end && (bytes[at] !== 0x1b || bytes[at + 1] === 0x5b)) at++;
  return at;
}
