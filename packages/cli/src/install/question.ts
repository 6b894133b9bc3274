import { createInterface } from 'node:readline';
import { setImmediate, setTimeout as sleep } from 'node:timers/promises';
import { INPUT_DRAIN_MS } from '../timing.ts';

/** An Enter that was pressed during a long wait must not answer a question that the user has not seen. */
export async function dropTypedAhead(): Promise<void> {
  process.stdin.setRawMode(true).resume();
  await sleep(INPUT_DRAIN_MS);
  // On a busy machine the timer can come before the first read.
  await setImmediate();
  process.stdin.pause().setRawMode(false);
}

/** Enter means yes. Ctrl-C and the end of the input mean no. */
export async function agrees(question: string): Promise<boolean> {
  const lines = createInterface({ input: process.stdin, output: process.stderr });
  const answer = await new Promise<string>((resolve) => {
    lines.on('close', () => resolve('no')).question(`${question} [Y/n] `, resolve);
  });
  lines.close();
  console.error();
  return /^(y|yes)?$/i.test(answer.trim());
}
