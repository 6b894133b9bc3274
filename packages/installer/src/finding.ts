/** One result of `doctor`. `--json` prints these, so the ids and the field names are fixed. */
export interface Finding {
  id: string;
  /** Only a `fault` makes the exit code 1. */
  level: 'ok' | 'note' | 'fault';
  text: string;
  /** How to fix it. */
  cure?: Fix;
}

export interface Fix {
  text: string;
  /** Exactly what to run or paste. */
  lines: string[];
}

export const ok = (id: string, text: string): Finding => ({ id, level: 'ok', text });
export const note = (id: string, text: string, how?: Fix): Finding => ({ id, level: 'note', text, cure: how });
export const fault = (id: string, text: string, how: Fix): Finding => ({ id, level: 'fault', text, cure: how });

export const fix = (text: string, ...lines: string[]): Fix => ({ text, lines });
