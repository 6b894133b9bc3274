import { type Activity, isOutcome } from '../activity.ts';
import type { Agent, Clock } from '../host.ts';
import type { Change, Origin, RecordStore, StoredRecord } from '../record.ts';
import { RECENT_CHANGES_MS } from '../timing.ts';
import type { Output } from './output.ts';
import { paneOf } from './terminals.ts';

const MAX_CHANGES = 16;

/** Keeps the agent's record, which `dirigo status` reads. It needs no terminal, and stores no message. */
export function statusOutput({ source, pid, env, record = {} }: Agent, store: RecordStore, clock: Clock): Output {
  const id = [source, pid, record.key].filter(Boolean).join('-');
  const name = `${id.replace(/[^\w.-]/g, '_')}.json`;
  let origin: Origin | undefined;
  let changes: Change[] = [];

  async function save(detached: boolean): Promise<void> {
    origin ??= await store.originOf(pid);
    const { cwd = origin.cwd, tty = origin.tty } = record;
    // A process with no terminal has only inherited the pane's variables.
    const pane = record.pane ?? (tty && paneOf(env));
    const inTmux = pane ? { pane, socket: env.TMUX?.replace(/(,[^,]*){2}$/, '') } : {};
    const stored: StoredRecord = { ...origin, source, pid, cwd, tty, ...inTmux, detached, changes };
    await store.save(name, JSON.stringify(stored));
  }

  function show(activity: Activity | undefined): void | Promise<void> {
    const last = changes.at(-1);
    if (!activity) {
      changes = [];
      return store.save(name, undefined);
    }
    const { state, reason } = activity;
    if (state === last?.state && reason === last.reason) return;
    const since = Math.max(clock.now(), (last?.since ?? 0) + 1);
    const recent = changes.filter((change) => since - change.since < RECENT_CHANGES_MS);
    changes = [...recent, { state, reason, since }].slice(-MAX_CHANGES);
    return save(pid === undefined);
  }

  return {
    async open() {
      // A headless run's process may be gone by the time of its first change.
      origin = await store.originOf(pid);
    },
    show,
    async close(keep) {
      if (keep === 'outcome' && isOutcome(changes.at(-1))) await save(true);
    },
  };
}
