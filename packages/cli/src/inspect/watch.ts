import { once } from 'node:events';
import { createScanner, createTracker } from '@dirigo/protocol';
import type { Frame } from './recording.ts';
import type { Report } from './report.ts';

/** Further codes are counted as `other`, so that random input cannot fill the memory. */
const MAX_KINDS = 256;

/** Prints each event of a recording as it comes, and then the count of each kind of OSC. */
export async function watch(frames: AsyncIterable<Frame>, report: Report): Promise<void> {
  const counts = new Map<string, number>();
  let time: number | undefined;
  let lines: string[] = [];

  function count(kind: string): void {
    const key = counts.has(kind) || counts.size < MAX_KINDS ? kind : 'other';
    counts.set(key, (counts.get(key) ?? 0) + 1);
  }

  const tracker = createTracker((event) => {
    if (event.type === 'change' || event.type === 'notification') lines.push(report.event(event, time));
  });
  const scanner = createScanner({
    osc(code, data) {
      const consumed = tracker.osc(code, data);
      if (code === 777 && consumed) count('777 packet');
      else count(code === 9 && /^4(;|$)/.test(data) ? '9;4' : `${code}`);
    },
    oversized: (code) => count(`${code} oversized`),
    reset: tracker.reset,
  });

  async function print(): Promise<void> {
    const text = lines.map((line) => `${line}\n`).join('');
    lines = [];
    if (text && !process.stdout.write(text)) await once(process.stdout, 'drain');
  }

  for await (const frame of frames) {
    time = frame.time;
    scanner.write(frame.data);
    await print();
  }
  lines = report.counts([...counts].sort(([a], [b]) => a.localeCompare(b, 'en', { numeric: true })));
  await print();
}
