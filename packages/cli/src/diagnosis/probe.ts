const TIMEOUT_MS = 1000;

/**
 * Whether the terminal draws OSC 7501. Every terminal answers the second question, its device attributes, so one that
 * skips the first is known at once. A plugin may never ask this: the answer would land in the agent's input.
 */
export async function drawsProgramStatus(): Promise<boolean> {
  const { stdin, stderr } = process;
  if (!stdin.isTTY || !stderr.isTTY) return false;
  let heard = '';
  stdin.setRawMode(true);
  await new Promise<void>((resolve) => {
    const timer = setTimeout(finish, TIMEOUT_MS);
    function listen(bytes: Buffer): void {
      heard += bytes;
      if (/\[\?[\d;]*c/.test(heard)) finish();
    }
    function finish(): void {
      clearTimeout(timer);
      stdin.off('data', listen).setRawMode(false).pause();
      resolve();
    }
    stdin.on('data', listen).resume();
    stderr.write('\x1b]7501;?\x1b\\\x1b[c');
  });
  return heard.includes('\x1b]7501;?');
}
