interface Counted {
  count: number;
}

/** A CLI may hold copies of signal-exit 3 and 4, whose listeners end the process only when no other is left. */
function signalExitListeners(): number {
  const v3 = (process as { __signal_exit_emitter__?: Counted }).__signal_exit_emitter__;
  const v4 = (globalThis as Record<symbol, Counted | undefined>)[Symbol.for('signal-exit: emitter')];
  return (v3?.count ?? 0) + (v4?.count ?? 0);
}

/** Runs `first` on Ctrl-C, and then lets the signal do what it would have done. Gives the function that undoes this. */
export function onCtrlC(first: () => Promise<void>): () => void {
  const stop = () => void process.off('SIGINT', listener);

  function listener() {
    // Any other listener gets this signal too, and decides how the process ends.
    const fatal = process.listenerCount('SIGINT') === 1 + signalExitListeners();
    // This runs after signal-exit, which does not end the process while this listener is registered.
    queueMicrotask(async () => {
      stop();
      await first();
      if (fatal) process.kill(process.pid, 'SIGINT');
    });
  }

  process.prependListener('SIGINT', listener);
  return stop;
}
