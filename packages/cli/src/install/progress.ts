import truncate from 'cli-truncate';
import { PROGRESS_TICK_MS } from '../timing.ts';
import { listOf, paint } from './print.ts';

const { stderr } = process;

export const canRedraw = (): boolean => stderr.isTTY && process.env.TERM !== 'dumb';

/**
 * Works on all the items side by side, and hands each result to `print` in the items' order. Meanwhile a terminal's last
 * line names those that are not done, and counts the seconds.
 */
export async function sideBySide<Item extends { title: string }, Result>(
  doing: string,
  items: Item[],
  work: (item: Item) => Promise<Result>,
  print: (result: Result) => void = () => {},
): Promise<Result[]> {
  const pending = new Set(items);
  let seconds = 0;

  function clear(): void {
    if (canRedraw()) stderr.write('\r\x1b[K');
  }
  function draw(): void {
    if (!canRedraw() || pending.size === 0) return;
    const line = `${doing} ${listOf([...pending].map(({ title }) => title))}`;
    const time = seconds > 0 ? ` (${seconds} s)` : '';
    clear();
    // A line that wraps could not be cleared.
    stderr.write(paint.dim(truncate(line, (stderr.columns || 80) - time.length - 1) + time));
  }

  draw();
  const timer = setInterval(() => {
    seconds++;
    draw();
  }, PROGRESS_TICK_MS);
  const running = items.map((item) => work(item).finally(() => pending.delete(item) && draw()));
  const results: Result[] = [];
  try {
    for (const promise of running) {
      const result = await promise;
      clear();
      print(result);
      results.push(result);
      draw();
    }
  } finally {
    clearInterval(timer);
    clear();
  }
  return results;
}
