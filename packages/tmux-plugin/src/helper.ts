// The plugin's helper: one process for each tmux server, which runs while a pane is read or a mark has a process to
// follow. integrations/tmux/helper.sh starts it.
import { existsSync, statSync } from 'node:fs';
import { type Descriptor, guard } from '@dirigo/reporter';
import { createLog, processes } from '@dirigo/reporter/node';
import { createBanners } from './banners.ts';
import { listMarks } from './marks.ts';
import { createReader } from './reader/pipes.ts';
import { serve } from './requests.ts';
import { createSeenNoter } from './seen.ts';
import { serverOf } from './server.ts';
import { createSweeper } from './sweep.ts';
import { syncTerminals } from './terminals.ts';
import { IDLE_MS, TICK_MS } from './timing.ts';

const OLDEST_NODE = 20;
/** helper.sh knows these. It starts the helper again after any status from 128 on. */
const EXIT = { oldNode: 3, restart: 128 };

export function runHelper(clis: Descriptor[]): void {
  if (Number.parseInt(process.versions.node, 10) < OLDEST_NODE) process.exit(EXIT.oldNode);
  const [, bundle = '', folder = ''] = process.argv;
  const builtAt = () => statSync(bundle, { throwIfNoEntry: false })?.mtimeMs;
  const built = builtAt();
  const server = serverOf(clis, createLog(process.env.DIRIGO_LOG, 'tmux'));
  const [reader, sweeper, banners] = [createReader(server), createSweeper(server), createBanners(server)];
  const noteSeen = createSeenNoter(server);
  let tasks = 0;
  let busyAt = performance.now();
  let looking = Promise.resolve();
  let isLookDue = false;
  let wasLoaded = false;

  async function task(run: () => unknown): Promise<void> {
    tasks++;
    await guard(server.log, run);
    tasks--;
    busyAt = performance.now();
  }

  async function look(): Promise<void> {
    const forgetsDetached = wasLoaded;
    isLookDue = wasLoaded = false;
    await sweeper.sweep();
    const marks = await listMarks(server);
    sweeper.follow(marks);
    banners.withdrawAllBut(marks);
    void task(() => noteSeen(marks));
    await syncTerminals(server, forgetsDetached);
  }

  /** One look runs at a time, and the next one answers all that was asked meanwhile. */
  function planLook(): void {
    if (!isLookDue) looking = looking.then(() => task(look));
    isLookDue = true;
  }

  const requests = serve(folder, (request) => {
    if (request.type === 'pipe') return void guard(server.log, () => reader.open(request));
    if (request.type === 'probe') return void task(() => reader.probe(request.pane));
    if (request.type === 'banner') return void task(() => banners.raise(request));
    if (request.type === 'loaded') {
      if (builtAt() !== built) process.exit(EXIT.restart);
      wasLoaded = true;
      void task(reader.probeAll);
    }
    planLook();
  });
  planLook();

  setInterval(() => {
    // Something has deleted the folder, such as a cleaner of /tmp. The next request would start a second helper.
    if (!existsSync(folder)) process.exit(EXIT.restart);
    reader.tick();
    if (sweeper.isDue()) planLook();
    const hasServer = processes.isAlive(server.pid);
    if (!hasServer) banners.withdrawAllBut([]);
    if (tasks > 0 || reader.isBusy() || (hasServer && sweeper.isBusy())) busyAt = performance.now();
    else if ((!hasServer || performance.now() - busyAt > IDLE_MS) && requests.close()) process.exit(0);
  }, TICK_MS);
}
