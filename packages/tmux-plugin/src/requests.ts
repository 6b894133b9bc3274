// The scripts ask the helper for something by making a file in its folder, and then sending it SIGURG. File events are
// not used: macOS raises none for a named pipe, and on Linux the user may have no inotify instance left.
import { readdirSync, rmdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { STATES, type State } from '@dirigo/protocol';

export type Request =
  /** A mark or a client has changed. */
  | { type: 'look' }
  /** The plugin was just loaded, so what happened before may be long ago. */
  | { type: 'loaded' }
  /** A pane that seems to run a shell may be running a script. */
  | { type: 'probe'; pane: string }
  | { type: 'banner'; pane: string; state: State; source: string }
  /** A named pipe with a pane's output. `number` is the pane's @dirigo_piped, and `writer` the pid that copies. */
  | { type: 'pipe'; pane: string; number: string; writer: number; path: string };

const PID_FILE = 'pid';

/** The parts of a file's name are separated by dots. A source comes last, because it may hold some. */
export function parseRequest(folder: string, name: string): Request | undefined {
  const [type, pane = '', detail = '', pid, ...rest] = name.split('.');
  if (type === 'look' || type === 'loaded') return { type };
  if (!/^%\d+$/.test(pane)) return undefined;
  if (type === 'probe') return { type, pane };
  if (type === 'pipe') return { type, pane, number: detail, writer: Number(pid), path: join(folder, name) };
  const state = STATES.find((known) => known === detail);
  return type === 'banner' && state ? { type, pane, state, source: rest.join('.') } : undefined;
}

/** Calls `handle` for each request, from now on. A pipe stays in the folder, and comes up again, until it is removed. */
export function serve(folder: string, handle: (request: Request) => void) {
  function scan(): void {
    for (const name of readdirSync(folder)) {
      if (name === PID_FILE) continue;
      const request = parseRequest(folder, name);
      if (request?.type !== 'pipe') rmSync(join(folder, name), { force: true });
      if (request) handle(request);
    }
  }

  /** A script makes its file before it reads the pid, so a request is either found by this scan or signalled. */
  function open(): void {
    writeFileSync(join(folder, PID_FILE), `${process.pid} ${process.ppid}\n`);
    scan();
  }

  process.on('SIGURG', scan);
  open();
  return {
    /** Removes the folder, and returns whether it could. A new request prevents that, so none is left unanswered. */
    close(): boolean {
      rmSync(join(folder, PID_FILE), { force: true });
      try {
        rmdirSync(folder);
      } catch (error) {
        if ((error as NodeJS.ErrnoException).code === 'ENOENT') return true;
        open();
        return false;
      }
      return true;
    },
  };
}
