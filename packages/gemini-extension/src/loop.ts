// Gemini CLI warns a model that repeats itself, and at the next repeat asks the user. That dialog fires no hook and
// writes no line. But a TUI that works redraws its timer every second, and one at this dialog draws nothing.
import { statSync } from 'node:fs';
import { watchFile } from '@dirigo/follower';
import { guard } from '@dirigo/reporter';
import { steady } from '@dirigo/reporter/node';
import { LOOP_KEY } from './events.ts';
import { current, fold } from './fold.ts';
import type { GeminiTab } from './rules.ts';
import { STILL_MS } from './timing.ts';

/** Calls `onStill` when nothing has been written to a terminal for a while. Returns the function that stops this. */
function watchStillness(tty: string, onStill: () => void): () => void {
  const timer = setTimeout(onStill, STILL_MS);
  let drawnAt: number | undefined;
  const stop = watchFile(tty, () => {
    const before = drawnAt;
    drawnAt = statSync(tty, { throwIfNoEntry: false })?.mtimeMs;
    // Linux reports each write but keeps the time only to 8 s. Elsewhere this is a poll, and the time tells.
    if (process.platform === 'linux' || drawnAt !== before) timer.refresh();
  });
  return () => {
    clearTimeout(timer);
    stop();
  };
}

export function watchLoops(tab: GeminiTab): { changed(): void; close(): void } {
  const { tty } = tab.process;
  let stop: (() => void) | undefined;

  const ask = () => tab.dispatch({ type: 'asked', at: steady(), dialog: 'question', key: LOOP_KEY });

  function close(): void {
    stop?.();
    stop = undefined;
  }

  function changed(): void {
    const { facts } = tab;
    // The timer is also hidden while the user types into a command.
    const callsTools = facts.calls.some((calls) => current(facts, calls)?.keys.length);
    const warned = current(facts, facts.looping);
    // The TUI is also still once the turn is over, which one source may know before the other, or alone.
    const endedAt = Math.max(facts.stopping?.at ?? 0, facts.reply?.outcome ? facts.reply.at : 0);
    const mayAsk = warned && warned.at > endedAt && !callsTools && fold.activity(facts)?.state === 'running';
    if (tty && tab.mode === 'interactive' && mayAsk) stop ??= watchStillness(tty, () => guard(tab.log, ask));
    else close();
  }

  changed();
  return { changed, close };
}
