import { createTracker, TRACKED_CODES, type Tracker, type TrackerEvent } from './tracker.ts';

interface Disposable {
  dispose(): void;
}

/** What the addon uses of a `Terminal` from `@xterm/xterm` or `@xterm/headless`. */
interface Terminal {
  input(data: string, wasUserInput: boolean): void;
  parser: {
    registerOscHandler(code: number, handler: (data: string) => boolean): Disposable;
    registerEscHandler(id: { final: string }, handler: () => boolean): Disposable;
  };
}

export interface XtermAddon extends Disposable {
  readonly tracker: Tracker;
  activate(terminal: Terminal): void;
}

/** Creates an addon that feeds a tracker from xterm.js's own parser. It answers the OSC 7501 query itself. */
export function createXtermAddon(listener: (event: TrackerEvent) => void): XtermAddon {
  let host: Terminal | undefined;
  let handlers: Disposable[] = [];
  const tracker = createTracker((event) =>
    event.type === 'query' ? host?.input(event.reply, false) : listener(event),
  );
  return {
    tracker,
    activate(terminal) {
      host = terminal;
      handlers = [
        ...TRACKED_CODES.map((code) => terminal.parser.registerOscHandler(code, (data) => tracker.osc(code, data))),
        terminal.parser.registerEscHandler({ final: 'c' }, () => {
          tracker.reset();
          return false;
        }),
      ];
    },
    dispose() {
      for (const handler of handlers) handler.dispose();
    },
  };
}
