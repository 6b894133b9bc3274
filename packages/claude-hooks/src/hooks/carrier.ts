import { existsSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Log } from '@dirigo/reporter';
import { isAlive } from '@dirigo/reporter/node';

/** How long a hook is kept open for a packet. */
const OPEN_MS = 700;
const POLL_MS = 10;
const PATIENCE_MS = 500;
/** Claude Code has written a hook's sequence this soon after the hook's end. */
const DELIVERY_MS = 50;

/** A command hook that is waiting for what it should print. */
export interface Carrier {
  /** Has the hook return these as its `terminalSequence`. Gives whether it did: it takes one packet, and no other OSC. */
  carry(sequences: string): Promise<boolean>;
  dismiss(): void;
}

/** hook.sh made the empty file `<reply>.open`, and polls for `reply` until that is gone. */
export function openCarrier(hook: number, reply: string, log: Log): Carrier {
  const ticket = `${reply}.open`;
  const timer = setTimeout(dismiss, OPEN_MS);

  function dismiss(): void {
    clearTimeout(timer);
    rmSync(ticket, { force: true });
  }

  return {
    dismiss,
    async carry(sequences) {
      if (!sequences.startsWith('\x1b]777;') || !existsSync(ticket)) return false;
      try {
        writeFileSync(ticket, JSON.stringify({ terminalSequence: sequences }));
        renameSync(ticket, reply);
      } catch (error) {
        log(`error: ${error}`);
        return false;
      }
      const deadline = Date.now() + PATIENCE_MS;
      while (isAlive(hook) && Date.now() < deadline) await sleep(POLL_MS);
      // The hook removes what it has printed. Claude Code ends it early when a dialog is answered at once.
      const taken = !existsSync(reply);
      rmSync(reply, { force: true });
      if (!taken) return false;
      log(`write terminalSequence ${sequences}`);
      await sleep(DELIVERY_MS);
      return true;
    },
  };
}
