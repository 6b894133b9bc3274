import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import type { Mode } from '@dirigo/reporter';
import { processes } from '@dirigo/reporter/node';
import * as cli from './cli.ts';
import type { GeminiTab } from './rules.ts';
import { REPORT_AGE_MS } from './timing.ts';

const REPORT = 'gemini-client-error-Turn.run-sendMessageStream-';

const isRedirected = (pid: number): boolean =>
  [0, 1].some((fd) => !/^\/dev\/(pts|tty)/.test(processes.descriptor(pid, fd) ?? '/dev/tty'));

/** Gemini CLI also runs headless when its input or output is not the terminal. */
export function modeOf(pid: number): Mode {
  const mode = cli.modeOf(processes.get(pid)?.argv.slice(1) ?? []);
  return mode === 'interactive' && isRedirected(pid) ? 'headless' : mode;
}

export const reportsFolder = ({ env }: GeminiTab): string => env.TMPDIR || env.TMP || env.TEMP || '/tmp';

/** A headless run that fails fires no `AfterAgent` and records no notice. It does save a report, which Ctrl-C does not. */
export function lookForFailure(tab: GeminiTab): void {
  const [folder, at] = [reportsFolder(tab), Date.now()];
  const since = Math.max(tab.facts.turn?.at ?? at, at - REPORT_AGE_MS);
  const isNew = (name: string) => (statSync(join(folder, name), { throwIfNoEntry: false })?.mtimeMs ?? 0) >= since;
  if (readdirSync(folder).some((name) => name.startsWith(REPORT) && isNew(name))) {
    tab.dispatch({ type: 'ended', at, outcome: { state: 'failed' } });
  }
}
