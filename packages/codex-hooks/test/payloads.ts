import { readFileSync } from 'node:fs';

export const linesOf = (name: string) =>
  readFileSync(new URL(`payloads/${name}.jsonl`, import.meta.url), 'utf8')
    .trim()
    .split('\n');
