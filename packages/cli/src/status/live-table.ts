import type { ShownAgent } from './agent.ts';
import { findPlaces, type PlaceOf } from './panes.ts';
import { tableOf } from './table.ts';
import { GATHER_MS, REDRAW_MS } from './timing.ts';

/** These switch to the alternate screen and hide the cursor, and undo that. */
const [ENTER, LEAVE] = ['\x1b[?1049h\x1b[?25l', '\x1b[?25h\x1b[?1049l'];
const [HOME, ERASE_LINE, ERASE_BELOW] = ['\x1b[H', '\x1b[2K', '\x1b[J'];
const MINUTE_MS = 60_000;

/** Fills the terminal with the table until the process ends. Gives the function to call when the agents change. */
export function showLiveTable(agents: () => ShownAgent[]): () => void {
  const { stdout } = process;
  let placeOf: PlaceOf = () => undefined;
  let placedAt = 0;
  let timer: NodeJS.Timeout | undefined;
  let drawing = Promise.resolve();
  let drawn = '';

  async function draw(): Promise<void> {
    if (Date.now() - placedAt >= REDRAW_MS.minutes) {
      placedAt = Date.now();
      placeOf = await findPlaces(agents());
    }
    const all = agents();
    const room = (stdout.rows || Number.POSITIVE_INFINITY) - 1;
    const shown = all.length > room ? all.slice(0, Math.max(1, room - 1)) : all;
    const lines = tableOf(shown, placeOf, stdout.columns || undefined);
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
    [placedAt, drawn] = [0, ''];
    clearTimeout(timer);
    timer = setTimeout(redraw, GATHER_MS);
  }

  /** Gives the screen back, and lets the signal end or stop the process. The call returns if the shell resumes it. */
  function onSignal(signal: NodeJS.Signals): void {
    stdout.write(LEAVE);
    process.off(signal, onSignal).kill(process.pid, signal);
    process.on(signal, onSignal);
    stdout.write(ENTER);
    refresh();
  }

  for (const signal of ['SIGINT', 'SIGTERM', 'SIGQUIT', 'SIGTSTP']) process.on(signal, onSignal);
  process.on('exit', () => stdout.write(LEAVE));
  stdout.on('resize', refresh).write(ENTER);
  refresh();
  return refresh;
}
