import { existsSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Log } from '@dirigo/reporter';
import { isAlive } from '@dirigo/reporter/node';
import { REPLY_MS } from '../timing.ts';

/** A command hook that is waiting for what it should print. */
export interface Carrier {
  /** Makes the hook return one packet as its `terminalSequence`. Returns false for any other OSC, or if it is too late. */
  carry(sequences: string): Promise<boolean>;
  dismiss(): void;
}

/** hook.sh made the empty file `<reply>.open`, and polls for `reply` until that is gone. */
export function openCarrier(hook: number, reply: string, log: Log): Carrier {
  const request = `${reply}.open`;
  const timer = setTimeout(dismiss, REPLY_MS.open);

  function dismiss(): void {
    clearTimeout(timer);
    rmSync(request, { force: true });
  }

  return {
    dismiss,
    async carry(sequences) {
      if (!sequences.startsWith('\x1b]777;') || !existsSync(request)) return false;
      try {
        writeFileSync(request, JSON.stringify({ terminalSequence: sequences }));
        renameSync(request, reply);
      } catch (error) {
        log(`error: ${error}`);
        return false;
      }
      const deadline = performance.now() + REPLY_MS.timeout;
      while (isAlive(hook) && performance.now() < deadline) await sleep(REPLY_MS.poll);
      // The hook removes what it has printed. Claude Code ends it early when a dialog is answered at once.
      const taken = !existsSync(reply);
      rmSync(reply, { force: true });
      if (!taken) return false;
      log(`write terminalSequence ${sequences}`);
      await sleep(REPLY_MS.delivery);
      return true;
    },
  };
}
