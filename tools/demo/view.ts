import { styleText } from 'node:util';

const FRAME_MS = 50;
const MARKS = {
  running: ['●', 'cyan'],
  waiting: ['◆', 'yellow'],
  completed: ['✓', 'green'],
  failed: ['✗', 'red'],
  interrupted: ['■', 'magenta'],
  cleared: ['·', 'gray'],
};

const { stdout } = process;
const paint = (style, text) => (stdout.isTTY && !process.env.NO_COLOR ? styleText(style, text) : text);
const mark = (state = 'cleared', text = state) => paint(MARKS[state][1], `${MARKS[state][0]} ${text}`);

/** Draws the tabs, with marks from the packets alone, above the screen of one. A pipe gets a line for each change. */
export function createView(sessions, stopped) {
  const columns = Math.min(Math.max(stdout.columns ?? 0, 80), 120);
  const printed = new Map();
  let focused: (typeof sessions)[number];
  let caption = '';
  let timer: NodeJS.Timeout;

  function drawFrame() {
    const width = Math.min(Math.floor(columns / sessions.length), 24);
    const names = sessions.map(
      (each) => ` ${paint(each === focused ? 'inverse' : 'bold', ` ${each.cli.name}`.padEnd(width - 1))}`,
    );
    const marks = sessions.map(({ tab }) => {
      const state = tab.states().at(-1) ?? 'cleared';
      return ` ${mark(state, (state === 'cleared' ? '' : state).padEnd(width - 3).slice(0, width - 3))}`;
    });
    const rule = paint('gray', '─'.repeat(columns));
    // The tab is taller than this view, so rows with nothing to read go first.
    const screen = (focused?.tab.screen() ?? '')
      .split('\n')
      .filter((line, row, all) => /\w|─/.test(line + (all[row - 1] ?? '')));
    const top = [names.join(''), marks.join(''), rule, paint('bold', ` ${caption}`), rule];
    const lines = [...top, ...screen.slice(-Math.max(1, stdout.rows - top.length))];
    stdout.write(`\x1b[H${lines.map((line) => `\x1b[2K${line}`).join('\r\n')}\x1b[J`);
  }

  function printChanges() {
    for (const { cli, tab } of sessions) {
      for (const state of tab.states().slice(printed.get(tab) ?? 0))
        console.log(`  ${cli.name.padEnd(9)} ${mark(state)}`);
      printed.set(tab, tab.packets.length);
    }
  }

  return {
    columns,
    open() {
      // The alternate screen, with no cursor and no wrapping.
      if (stdout.isTTY) stdout.write('\x1b[?1049h\x1b[?25l\x1b[?7l');
      timer = setInterval(stdout.isTTY ? drawFrame : printChanges, FRAME_MS);
    },
    focus(session, text: string) {
      if (!stdout.isTTY && text !== caption) console.log(text);
      focused = session;
      caption = text;
    },
    close() {
      if (!timer) return;
      clearInterval(timer);
      timer = undefined;
      if (stdout.isTTY) stdout.write('\x1b[?7h\x1b[?25h\x1b[?1049l');
      console.log('\nWhat each tab showed, between its turns of `running`:');
      for (const { cli, tab } of sessions) {
        const states = tab.states().filter((state) => state !== 'running');
        console.log(`  ${cli.name.padEnd(9)} ${states.map((state) => mark(state)).join('  ')}`);
      }
      for (const [{ cli }, why] of stopped)
        console.log(`\n${cli.title} did not play to the end. ${why.replace(/\n\s*\n/g, '\n')}`);
    },
  };
}
