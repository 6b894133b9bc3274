import { createScanner, type State } from '@dirigo/protocol';
import { createModes } from './modes.ts';
import { createEditor } from './sequences.ts';
import { createTitle } from './title.ts';

export interface ScreenHandlers {
  /** Gets each OSC that the command sends. Returning true keeps it from the terminal. */
  osc(code: number, data: string): boolean;
  /** Gets each title that the command gives the tab. */
  title(text: string): void;
  reset(): void;
}

/** Both a CLI and Dirigo's outputs may send these sequences. Once the command has sent one, Dirigo sends it no more. */
const sharedKindOf = (sequence: string): string | undefined => /\](9;4|21337);/.exec(sequence.slice(0, 32))?.[1];

const toLatin1 = (text: string): string => Buffer.from(text).toString('latin1');

/** The real terminal's output, which the command and Dirigo share. */
export function openScreen(name: string, handlers: ScreenHandlers) {
  const title = createTitle(name);
  const modes = createModes();
  const sentByCommand = new Set<string | undefined>();
  let ours = '';
  let replacement: string | undefined;

  const scanner = createScanner({
    osc(code, data) {
      if (code === 0 || code === 2) handlers.title(data);
      if (code <= 2) replacement = toLatin1(title.set(code, data));
      else if (handlers.osc(code, data)) replacement = '';
    },
    reset: handlers.reset,
  });

  const output = createEditor((sequence) => {
    modes.see(sequence);
    if (sequence[1] === '[') {
      const stack = /^.\[(22|23)(;\d*)*t$/.exec(sequence)?.[1];
      return stack ? toLatin1(stack === '22' ? title.push() : title.pop()) : sequence;
    }
    replacement = undefined;
    scanner.write(Buffer.from(sequence, 'latin1'));
    const shared = sharedKindOf(sequence);
    if (shared) sentByCommand.add(shared);
    return replacement ?? sequence;
  });
  const unshared = createEditor((sequence) => (sentByCommand.has(sharedKindOf(sequence)) ? '' : sequence));

  function write(sequences: string): void {
    ours += sequences;
    if (!ours || !output.isBetween()) return;
    process.stdout.write(unshared.write(Buffer.from(ours)));
    ours = '';
  }

  // The tab has closed. SIGHUP is on its way to the command.
  process.stdout.on('error', () => {});

  return {
    /** Writes the command's output. This blocks, so a slow terminal slows the command as it would without Dirigo. */
    show(bytes: Buffer): void {
      process.stdout.write(output.write(bytes));
      write('');
    },
    /** Writes Dirigo's own sequences, and never puts them inside one of the command's. */
    write,
    mark: (state: State | undefined) => write(title.mark(state)),
    markedTitle: title.marked,
    takeTitle: () => write(title.take()),
    restoreTitle: () => write(title.restore()),
    /** A command that succeeded may have changed a mode on purpose, as `tput` does. */
    end(succeeded: boolean): void {
      process.stdout.write(output.end() + (succeeded ? '' : modes.undo()));
    },
  };
}
