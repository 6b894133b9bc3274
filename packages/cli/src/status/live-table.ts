import { type Agent, describeAgents, seenLast } from '@dirigo/agents';
import { takeScreen } from './screen.ts';
import { tableOf } from './table.ts';
import { GATHER_MS, REDRAW_MS } from './timing.ts';

const [HOME, ERASE_LINE, ERASE_BELOW] = ['\x1b[H', '\x1b[2K', '\x1b[J'];
const MINUTE_MS = 60_000;

/** Fills the terminal with the table until the process ends. Gives the function to call when the agents change. */
export function showLiveTable(agents: () => Agent[]): () => void {
  const { stdout } = process;
  let timer: NodeJS.Timeout | undefined;
  let drawing = Promise.resolve();
  let drawn = '';

  async function draw(): Promise<void> {
    const all = seenLast(agents());
    const room = (stdout.rows || Number.POSITIVE_INFINITY) - 1;
    const shown = all.length > room ? all.slice(0, Math.max(1, room - 1)) : all;
    const lines = tableOf(await describeAgents(shown), stdout.columns || undefined);
    if (shown.length < all.length) lines.push(`  and ${all.length - shown.length} more`);
    const text = lines.map((line) => ERASE_LINE + line).join('\n');
    // The rest is erased first, because erasing after a full line would take that line's last character.
    if (text !== drawn) stdout.write(`\x1b[${lines.length}H${ERASE_BELOW}${HOME}${text}`);
    drawn = text;
    const countsSeconds = shown.some(({ since }) => Date.now() - since < MINUTE_MS);
    timer ??= setTimeout(redraw, countsSeconds ? REDRAW_MS.seconds : REDRAW_MS.minutes);
  }

  function redraw(): void {
    timer = undefined;
    drawing = drawing.then(draw);
  }

  function refresh(): void {
    drawn = '';
    clearTimeout(timer);
    timer = setTimeout(redraw, GATHER_MS);
  }

  takeScreen(refresh);
  refresh();
  return refresh;
}
