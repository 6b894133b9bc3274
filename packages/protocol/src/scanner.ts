/** This is OSC 7501's limit. No other sequence that carries a state is longer. */
export const MAX_OSC_BYTES = 4096;
const MAX_CODE_DIGITS = 9;

const BEL = 0x07;
const CAN = 0x18;
const SUB = 0x1a;
const ESC = 0x1b;
const SPACE = 0x20;
const ZERO = 0x30;
const SEMICOLON = 0x3b;
const BACKSLASH = 0x5c;
const BRACKET = 0x5d;
const RIS = 0x63;
const DEL = 0x7f;
/** In UTF-8 a C1 control is this byte, then one below 0xa0. */
const C1_LEAD = 0xc2;
const C1_ST = 0x9c;

export interface ScannerHandlers {
  /** The codes to report, by default all. Other sequences are skipped as fast as plain text. */
  codes?: readonly number[];
  /** Called for each complete `ESC ] code ; data` that ends with BEL or ST. */
  osc(code: number, data: string): void;
  /** Called at the end of an OSC of more than 4096 bytes, whose data is not kept. */
  oversized?(code: number): void;
  /** Called for `ESC c`, the terminal's full reset. */
  reset?(): void;
}

export interface Scanner {
  /** Reads the next chunk of output. Bytes may be split anywhere, and strings between code points. */
  write(chunk: Uint8Array | string): void;
}

/**
 * Finds the OSC sequences in a terminal's output: see "Framing" in SPEC.md. An ESC always starts a new sequence, so
 * no other kind of sequence needs parsing, and tmux's wrapper, which only doubles ESC, needs no unwrapping.
 */
export function createScanner(handlers: ScannerHandlers): Scanner {
  const decoder = new TextDecoder('utf-8', { ignoreBOM: true });
  const encoder = new TextEncoder();
  const payload = new Uint8Array(MAX_OSC_BYTES);
  /** `closing` follows an ESC inside an OSC. A backslash then completes the OSC. */
  let state: 'ground' | 'escape' | 'osc' | 'closing' = 'ground';
  let length = 0;
  let previous = 0;
  let code = 0;
  /** Where the data starts in `payload`, or 0 while the code is still being read. */
  let start = 0;

  const isWanted = (): boolean => handlers.codes?.includes(code) ?? true;

  function dispatch(): void {
    if (length === 0 || !isWanted()) return;
    if (length > MAX_OSC_BYTES) handlers.oversized?.(code);
    else handlers.osc(code, start ? decoder.decode(payload.subarray(start, length)) : '');
  }

  /** A return to `ground` is enough to skip a sequence, because only an ESC could matter before its end. */
  function inCode(byte: number): void {
    const digit = byte - ZERO;
    if (digit >= 0 && digit <= 9 && length < MAX_CODE_DIGITS) code = code * 10 + digit;
    else if (byte === SEMICOLON && length > 0 && isWanted()) start = length + 1;
    else if (byte !== C1_LEAD) state = 'ground';
  }

  function afterEscape(byte: number): void {
    if (isSkipped(byte)) return;
    const complete = state === 'closing' && byte === BACKSLASH;
    state = byte === BRACKET ? 'osc' : 'ground';
    if (complete) dispatch();
    else if (byte === RIS) handlers.reset?.();
    length = 0;
    previous = 0;
    code = 0;
    start = 0;
  }

  function inOsc(byte: number): void {
    if (previous === C1_LEAD && byte > DEL && byte < 0xa0) {
      state = 'ground';
      length--;
      if (byte === C1_ST) dispatch();
    } else if (previous === C1_LEAD && start === 0) {
      state = byte === ESC ? 'escape' : 'ground';
    } else if (byte >= SPACE) {
      if (start === 0) inCode(byte);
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
      // These hold the next positions of `]` and `c`. Reusing them until they are passed keeps the scan linear.
      let bracket = -1;
      let ris = -1;
      for (let at = 0; at < bytes.length; at++) {
        if (state === 'ground') {
          // A TUI's output is full of ESC, but only `ESC ]` and `ESC c` matter, and a native search finds those fast.
          if (bracket < at) bracket = find(bytes, BRACKET, at);
          if (ris < at) ris = find(bytes, RIS, at);
          at = Math.min(bracket, ris);
          if (followsEscape(bytes, at)) state = 'escape';
          if (state === 'ground' || at === bytes.length) continue;
        }
        if (state === 'osc') inOsc(bytes[at] as number);
        else afterEscape(bytes[at] as number);
      }
    },
  };
}

/** A terminal ignores these bytes between an ESC and the byte that completes it. */
const isSkipped = (byte: number): boolean => byte === DEL || (byte < SPACE && byte !== CAN && byte !== SUB);

function find(bytes: Uint8Array, byte: number, from: number): number {
  const at = bytes.indexOf(byte, from);
  return at < 0 ? bytes.length : at;
}

function followsEscape(bytes: Uint8Array, at: number): boolean {
  for (let back = at - 1; back >= 0 && isSkipped(bytes[back] as number); back--) if (bytes[back] === ESC) return true;
  return false;
}
