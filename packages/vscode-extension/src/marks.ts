// Draws the marks on the terminals' tabs, as decorations of the addresses that the editor gives them.
import {
  commands,
  Disposable,
  EventEmitter,
  type FileDecoration,
  type Terminal,
  ThemeColor,
  type Uri,
  window,
} from 'vscode';
import type { TabMark } from './rows.ts';
import { MARKS } from './words.ts';

const PAIR = 'dirigo.pairTab';
/** The editor's tag for the argument that a terminal tab's context menu passes to a command. */
const TERMINAL_ARGUMENT = 15;

/** A tab's address is `vscode-terminal:/<workspace>/<number>`. */
function numberOf({ scheme, path }: Uri): number | undefined {
  const digits = scheme === 'vscode-terminal' ? /^\/[^/]*\/(\d+)$/.exec(path)?.[1] : undefined;
  return digits ? Number(digits) : undefined;
}

const decorationOf = ({ source, state, seen }: TabMark): FileDecoration => ({
  badge: MARKS[state],
  tooltip: `${source}: ${state}`,
  color: seen ? undefined : new ThemeColor(`dirigo.${state}`),
});

export function drawMarks() {
  const changed = new EventEmitter<Uri[] | undefined>();
  /** The editor never gives a number to a second terminal in one window. */
  const paired = new Map<number, { terminal: Terminal; addresses: Map<string, Uri> }>();
  let marks = new Map<Terminal, TabMark | undefined>();

  /**
   * The API does not say which terminal has a number. But the editor turns a context menu's argument, which holds that
   * number, into the `Terminal` for an extension's command. `runCommands` sends our own command along that path. So the
   * editor itself names the terminal, and in an editor that does not, the tab stays unmarked.
   */
  const pair = (number: number) =>
    commands.executeCommand('runCommands', {
      commands: [{ command: PAIR, args: [number, { $mid: TERMINAL_ARGUMENT, instanceId: number }] }],
    });

  function onPair(number: number, terminal: Terminal): void {
    if (window.terminals.includes(terminal) && !paired.has(number))
      paired.set(number, { terminal, addresses: new Map() });
  }

  async function provideFileDecoration(address: Uri): Promise<FileDecoration | undefined> {
    const number = numberOf(address);
    if (!number) return undefined;
    if (!paired.has(number)) await pair(number);
    const entry = paired.get(number);
    entry?.addresses.set(`${address}`, address);
    const mark = entry && marks.get(entry.terminal);
    return mark && decorationOf(mark);
  }

  const parts = Disposable.from(
    changed,
    commands.registerCommand(PAIR, onPair),
    window.registerFileDecorationProvider({ provideFileDecoration, onDidChangeFileDecorations: changed.event }),
    window.onDidCloseTerminal((closed) => {
      for (const [number, { terminal }] of paired) if (terminal === closed) paired.delete(number);
    }),
  );

  return {
    show(next: typeof marks): void {
      const moved = [...next.keys()].filter((one) => JSON.stringify(marks.get(one)) !== JSON.stringify(next.get(one)));
      const entries = [...paired.values()].filter(({ terminal }) => moved.includes(terminal));
      marks = next;
      // After a reload the editor can ask about a tab before it has told the extension of that terminal. It then keeps
      // the empty answer, so it must ask about every address again.
      if (entries.length < moved.length) changed.fire(undefined);
      else if (moved.length > 0) changed.fire(entries.flatMap(({ addresses }) => [...addresses.values()]));
    },
    dispose: () => parts.dispose(),
  };
}
