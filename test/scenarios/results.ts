// What each scenario gave in its last recorded live run. docs/scenarios.md is written from these alone.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { ROOT } from '../harness/paths.ts';

export interface Result {
  /** `gap` is a scenario that gave exactly the wrong states that it declares. */
  verdict: 'right' | 'gap' | 'failed';
  version: string;
  shows: string[];
  /** If it was right: for each change, the milliseconds by which it followed the screen. */
  lags?: number[];
}

/** Each test file writes files of its own, because test files run side by side. */
const pathOf = (cli, place?: string) =>
  join(ROOT, 'test/scenarios/results', `${[cli.name, ...(place?.split(' ') ?? [])].join('-')}.jsonl`);

/** By the scenario's name. `place` is where the CLI ran, if not directly in a tab. */
export function readResults(cli, place?: string): Map<string, Result> {
  const lines = existsSync(pathOf(cli, place)) ? readFileSync(pathOf(cli, place), 'utf8').trim().split('\n') : [];
  return new Map(lines.map((line) => JSON.parse(line)).map(({ name, ...result }) => [name, result]));
}

export function saveResult(cli, scenario, result: Result, place?: string) {
  const results = readResults(cli, place).set(scenario.name, result);
  const lines = [...results].map(([name, each]) => `${JSON.stringify({ name, ...each })}\n`);
  mkdirSync(dirname(pathOf(cli, place)), { recursive: true });
  writeFileSync(pathOf(cli, place), lines.sort().join(''));
}
