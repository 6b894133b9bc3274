import { PROBE_TIMEOUT_MS } from '../timing.ts';

/**
 * Asks whether the terminal draws OSC 7501, and then for its device attributes. Every terminal answers the second
 * query, so there is no need to wait for the first. A plugin must never ask: the answer would go to the agent's input.
 */
export async function drawsProgramStatus(): Promise<boolean> {
  const { stdin, stderr } = process;
  if (!stdin.isTTY || !stderr.isTTY) return false;
  let answer = '';
  stdin.setRawMode(true);
  await new Promise<void>((resolve) => {
    const timer = setTimeout(finish, PROBE_TIMEOUT_MS);
    function listen(bytes: Buffer): void {
      answer += bytes;
      if (/\[\?[\d;]*c/.test(answer)) finish();
    }
    function finish(): void {
      clearTimeout(timer);
      stdin.off('data', listen).setRawMode(false).pause();
      resolve();
    }
    stdin.on('data', listen).resume();
    stderr.write('\x1b]7501;?\x1b\\\x1b[c');
  });
  return answer.includes('\x1b]7501;?');
}
