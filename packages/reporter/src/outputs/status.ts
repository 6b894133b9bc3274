import { type Activity, isOutcome } from '../activity.ts';
import type { Agent, Host } from '../host.ts';
import type { Change, Origin, RecordStore, StoredRecord } from '../record.ts';
import { RECENT_CHANGES_MS } from '../timing.ts';
import type { Output } from './output.ts';
import { paneOf } from './terminals.ts';

const MAX_CHANGES = 16;

const fileSafe = (text: string) => text.replace(/[^\w.-]/g, '_');

/** Keeps the agent's record, which `dirigo status` reads. It needs no terminal, and stores no message. */
export function statusOutput(agent: Agent, store: RecordStore, { clock, log }: Host, hasTab: boolean): Output {
  const { source, env, record = {} } = agent;
  const { key, shared, pid = agent.pid, owner = agent.pid } = record;
  const id = fileSafe([source, !shared && pid, key].filter(Boolean).join('-'));
  const name = `${(!shared && agent.pid) || 0}.${id}.json`;
  const opened = clock.now();
  /** It stays `undefined` if the agent is to have no record. */
  let origin: Origin | undefined;
  let changes: Change[] = [];
  /** An agent with no state is listed as idle while it is open in a tab. A script's `send` is not an open agent. */
  let canIdle = hasTab && !shared;

  function save(finished?: boolean): void | Promise<void> {
    if (!origin) return;
    const { cwd = origin.cwd, tty = origin.tty } = record;
    // A process with no terminal has only inherited the pane's variables.
    const pane = record.pane ?? (tty && paneOf(env));
    const socket = pane && env.TMUX?.replace(/(,[^,]*){2}$/, '');
    const stored: StoredRecord = {
      ...origin,
      id,
      source,
      pid,
      owner: owner ?? origin.writer,
      cwd,
      tty,
      pane,
      socket,
      opened,
      finished,
      changes,
    };
    return store.save(name, JSON.stringify(stored));
  }

  function change(state: Change['state'], reason?: string): void | Promise<void> {
    const since = Math.max(clock.now(), (changes.at(-1)?.since ?? 0) + 1);
    const recent = changes.filter((earlier) => since - earlier.since < RECENT_CHANGES_MS);
    changes = [...recent, { state, reason, since }].slice(-MAX_CHANGES);
    return save();
  }

  function remove(): void | Promise<void> {
    changes = [];
    return store.save(name, undefined);
  }

  return {
    async open() {
      // A daemon's sessions have keys. The daemon may be the child of another tab's agent, but is not its tool.
      const { isTool, ...found } = await store.open(owner, !hasTab && !key);
      if (isTool) return log("no record: this agent is another agent's tool");
      origin = found;
      const earlier = store.load?.(name);
      if (earlier && earlier.started === found.started && earlier.boot === found.boot) changes = earlier.changes;
      else if (canIdle) await change(null);
    },
    show(activity: Activity | undefined) {
      if (!activity) return canIdle ? change(null) : remove();
      const { state, reason } = activity;
      const last = changes.at(-1);
      // A repeated outcome is a new one.
      if (isOutcome(activity) || state !== last?.state || reason !== last.reason) return change(state, reason);
    },
    stop() {
      canIdle = false;
    },
    close(keep) {
      const state = changes.at(-1)?.state;
      if (state === null && keep !== 'all') return remove();
      if (keep === 'outcome' && state && isOutcome({ state })) return save(true);
    },
  };
}
