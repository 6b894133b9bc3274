import { indent, paint, SIGNS } from '../install/print.ts';

/** One thing that `doctor` saw. `--json` prints these, so ids and fields are fixed. */
export interface Finding {
  id: string;
  /** Only a `fault` makes the exit code 1. */
  level: 'ok' | 'note' | 'fault';
  text: string;
  cure?: Cure;
}

export interface Cure {
  text: string;
  /** What to run or paste, exactly. */
  lines: string[];
}

export const ok = (id: string, text: string): Finding => ({ id, level: 'ok', text });
export const note = (id: string, text: string, cure?: Cure): Finding => ({ id, level: 'note', text, cure });
export const fault = (id: string, text: string, cure: Cure): Finding => ({ id, level: 'fault', text, cure });

export const cure = (text: string, ...lines: string[]): Cure => ({ text, lines });

export function printFinding({ level, text, cure }: Finding): void {
  console.log(`  ${SIGNS[level]} ${indent(text, 4).trimStart()}`);
  if (!cure) return;
  const lines = cure.lines.map((line) => paint.cyan(line));
  console.log(`    ${[cure.text, ...lines].join(cure.text === 'Run:' ? ' ' : '\n      ')}`);
}
