// The reader: it finds the reports in the output of panes, which integrations/tmux/actions.sh copies to named pipes.
import { constants, openSync, rmSync } from 'node:fs';
import { Socket, type SocketConstructorOpts } from 'node:net';
import { guard } from '@dirigo/reporter';
import { createLog, processes } from '@dirigo/reporter/node';
import { IS_UNREAD_SHELL, readPaneCommand } from '../config/reading.ts';
import type { Request } from '../requests.ts';
import type { Server } from '../server.ts';
import { RECLAIM_MS } from '../timing.ts';
import { factsOf } from './job.ts';
import { readPane } from './pane.ts';

/** Every pane is read into this one buffer, so that no text is kept and a flood allocates nothing. */
const buffer = Buffer.alloc(64 * 1024);

export function createReader(server: Server) {
  /** By its path, the function that checks on each open pipe. */
  const pipes = new Map<string, () => void>();
  /** The panes whose pipe the user has taken, while their program runs. */
  const lent = new Map<string, NodeJS.Timeout>();

  /** Starts to read a pane if it needs that. */
  async function probe(pane: string): Promise<void> {
    const { needsReading, isTaken } = await factsOf(server, pane).finally(() => {
      clearTimeout(lent.get(pane));
      lent.delete(pane);
    });
    if (!needsReading) return;
    if (!isTaken) return void (await server.tmux(['if', '-F', '1', readPaneCommand(pane)]));
    const retry = () => guard(server.log, () => probe(pane));
    lent.set(pane, setTimeout(retry, RECLAIM_MS));
  }

  function open({ pane, number, writer, path }: Extract<Request, { type: 'pipe' }>): void {
    if (pipes.has(path)) return;
    const log = createLog(process.env.DIRIGO_LOG, `reader[${pane}]`);
    const fd = openSync(path, constants.O_RDONLY | constants.O_NONBLOCK);
    const reading = readPane({ ...server, log }, pane, number);
    const onread = { buffer, callback: (length: number) => reading.write(buffer.subarray(0, length)) };
    const pipe = new Socket({ fd, writable: false, onread } as SocketConstructorOpts);
    pipe.on('error', (error) => log(`error: ${error}`)).resume();
    pipe.on('close', async () => {
      rmSync(path, { force: true });
      await reading.close();
      await guard(log, () => probe(pane));
      pipes.delete(path);
    });

    // macOS reports no end of file for a named pipe, so its end is that of its writer. One more tick lets it drain.
    let wasGone = false;
    pipes.set(path, () => {
      if (wasGone) pipe.destroy();
      wasGone = !processes.exists(writer);
      reading.checkJob();
    });
  }

  return {
    open,
    probe,
    /** Finds the scripts that started while no pane could be read. */
    async probeAll(): Promise<void> {
      const panes = await server.tmux(['list-panes', '-aF', `#{?${IS_UNREAD_SHELL},#{pane_id},}`]);
      for (const pane of new Set(panes.match(/%\d+/g))) await probe(pane);
    },
    tick(): void {
      for (const check of pipes.values()) check();
    },
    isBusy: (): boolean => pipes.size + lent.size > 0,
  };
}
