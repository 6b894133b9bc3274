import type { Rules } from '@dirigo/follower';
import { parseJson } from '@dirigo/reporter';
import * as cli from '../cli.ts';
import { type Event, eventsOfHook, hookSchema } from '../events.ts';
import { type Facts, fold } from '../fold.ts';
import { receiveWorkerReport, sweepWorkers, workerReportSchema } from '../workers/follow.ts';
import { type Carrier, openCarrier } from './carrier.ts';
import { type Follow, followHeadless, followStatus } from './follow.ts';
import { versionOf } from './status-file.ts';

/** What hook.sh has reported about each Claude Code process. */
const known = new Map<number, { claims: string[]; headless: boolean }>();
const follows = new Map<number, Follow>();
const carriers = new Map<number, Carrier>();

export const rules: Rules<Event, Facts> = {
  cli,
  fold,
  format: 1,
  modeOf: (pid) => (known.get(pid)?.headless ? 'headless' : 'interactive'),
  versionOf: ({ pid }, env) => versionOf(pid, env),

  receive({ pid, notes: [entrypoint, hookPid, reply = '', ...claims], payload, log }, tabs) {
    const report = parseJson(workerReportSchema, payload);
    if (report) return receiveWorkerReport(pid, report, log);
    const headless = entrypoint !== 'cli';
    const carrier = hookPid ? openCarrier(Number(hookPid), reply, log) : undefined;
    const hook = parseJson(hookSchema, payload);
    if (!hook) log('ignored a payload that is no known hook event');
    else known.set(pid, { claims, headless });
    const tab = hook && tabs.open(pid, log);
    // Under `-p` Claude Code writes no `terminalSequence`, and a subagent's dialog may wait for its hooks.
    if (!tab || headless || hook.agent_id) carrier?.dismiss();
    else if (carrier) carriers.set(pid, carrier);
    if (tab) follows.get(pid)?.receive(eventsOfHook(hook));
    else known.delete(pid);
  },

  sweep: sweepWorkers,

  divert: async (pid, sequences) => carriers.get(pid)?.carry(sequences) ?? false,

  attach(tab) {
    const { pid } = tab.process;
    const follow =
      tab.mode === 'headless' ? followHeadless(tab) : followStatus(tab, () => known.get(pid)?.claims ?? []);
    follows.set(pid, follow);
    return {
      ...follow,
      close() {
        follow.close?.();
        for (const map of [known, follows, carriers]) map.delete(pid);
      },
    };
  },
};
