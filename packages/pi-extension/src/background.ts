// The package `pi-subagents` runs a subagent in a process of its own, which outlives the turn. Its
// `docs/extension-api.md` describes the events and the read-only `status` request that are used here.
import { guard } from '@dirigo/reporter';
import { log } from './tab.ts';
import { BACKGROUND_QUIET_MS } from './timing.ts';

export interface EventBus {
  on(channel: string, handler: (data: unknown) => void): unknown;
  emit(channel: string, data: unknown): void;
}

interface Reply {
  data?: { asyncSnapshot?: { runs: { state: string }[] } };
}

const REQUEST = { version: 1, requestId: 'dirigo', method: 'status' };
const ASK_AT = ['subagents:rpc:v1:ready', 'subagent:async-started', 'subagent:async-complete'];

/** Tells `onAnswer` whether the session has runs at work. The result stops the watch. */
export function watchBackground(bus: EventBus, onAnswer: (working: boolean) => void): () => void {
  let timer: NodeJS.Timeout | undefined;
  let stopped = false;
  const listen = (channel: string, handler: (data: unknown) => void) =>
    bus.on(channel, (data) => stopped || guard(log, () => handler(data)));

  function later(call: () => void): void {
    clearTimeout(timer);
    timer = setTimeout(() => guard(log, call), BACKGROUND_QUIET_MS).unref();
  }

  function ask(): void {
    // Nothing answers once the package has been removed.
    later(() => onAnswer(false));
    bus.emit('subagents:rpc:v1:request', REQUEST);
  }

  listen(`subagents:rpc:v1:reply:${REQUEST.requestId}`, (reply) => {
    const runs = (reply as Reply).data?.asyncSnapshot?.runs;
    if (!runs) return;
    clearTimeout(timer);
    onAnswer(runs.some(({ state }) => state === 'queued' || state === 'running'));
  });
  for (const channel of ASK_AT) listen(channel, ask);
  // A run reads as ended before its result starts a turn, so this event only catches an end that was not announced.
  listen('subagent:jobs-changed', () => later(ask));
  ask();

  return () => {
    stopped = true;
    clearTimeout(timer);
  };
}
