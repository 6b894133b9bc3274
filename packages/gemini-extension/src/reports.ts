// A headless run that fails fires no `AfterAgent` and records no notice. It does save a report, which Ctrl-C does not.
import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { steady } from '@dirigo/reporter/node';
import type { GeminiTab } from './rules.ts';
import { REPORT_DELAY_MS } from './timing.ts';

const REPORT = 'gemini-client-error-Turn.run-sendMessageStream-';

export const reportsFolder = ({ env }: GeminiTab): string => env.TMPDIR || env.TMP || env.TEMP || '/tmp';

const modifiedAt = (path = ''): number => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;
const lastLineAt = ({ facts }: GeminiTab): number => modifiedAt(facts.session?.transcript);

/**
 * All runs share the folder, and a report names no session. But a run saves it straight after the last line of its
 * transcript, so it belongs to the run whose last line is nearest before it.
 */
export function lookForFailure(tab: GeminiTab, all: GeminiTab[]): void {
  const [folder, own] = [reportsFolder(tab), lastLineAt(tab)];
  const others = all.filter((other) => other !== tab).map(lastLineAt);
  const isOwn = (at: number) =>
    at >= own && at < own + REPORT_DELAY_MS && !others.some((other) => other > own && other <= at);
  if (readdirSync(folder).some((name) => name.startsWith(REPORT) && isOwn(modifiedAt(join(folder, name))))) {
    tab.dispatch({ type: 'ended', at: steady(), outcome: { state: 'failed' } });
  }
}
