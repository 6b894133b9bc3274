// The tmux plugin's reader: one process for each server, which finds the reports in the output of its panes.
// integrations/tmux/reader.sh starts it with a folder, and puts a named pipe there for each pane that should be read.
import { constants, openSync, readdirSync, rmdirSync, watch } from 'node:fs';
import { Socket, type SocketConstructorOpts } from 'node:net';
import { join } from 'node:path';
import { guard } from '@dirigo/reporter';
import { createLog, tmuxOf } from '@dirigo/reporter/node';
import { CLIS } from '../clis.ts';
import { READER_SWEEP_MS } from '../timing.ts';
import { exists } from './job.ts';
import { readPane } from './pane.ts';

const [, , folder = ''] = process.argv;
const tmux = tmuxOf(process, () => {});
const log = createLog(process.env.DIRIGO_LOG, 'reader');
/** Every pane is read into this one buffer, so that no text is kept and a flood allocates nothing. */
const buffer = Buffer.alloc(64 * 1024);
/** By the name of its pipe, which is `<pane>.<pid of the writer>`. */
const panes = new Map<string, { sweep(): void }>();

function open(name: string): void {
  const [, id, pid] = /^(%\d+)\.(\d+)$/.exec(name) ?? [];
  if (!id || panes.has(name)) return;
  const fd = openSync(join(folder, name), constants.O_RDONLY | constants.O_NONBLOCK);
  const pane = readPane(id, Number(pid), tmux, createLog(process.env.DIRIGO_LOG, `reader[${id}]`));
  const onread = { buffer, callback: (length: number) => pane.write(buffer.subarray(0, length)) };
  const pipe = new Socket({ fd, writable: false, onread } as SocketConstructorOpts);
  pipe.on('error', (error) => log(`error: ${error}`));
  pipe.on('close', () => pane.close().then(() => panes.delete(name))).resume();
  // A pipe whose writer died before it had opened it never ends by itself.
  panes.set(name, { sweep: () => (exists(Number(pid)) ? pane.checkJob() : pipe.destroy()) });
}

function openNewPipes(): void {
  for (const name of readdirSync(folder)) void guard(log, () => open(name));
}

/** Removing the folder fails if a new pipe is in it, so no pane is left without a reader. */
function exitIfDone(): void {
  try {
    rmdirSync(folder);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'ENOENT') return void guard(log, openNewPipes);
  }
  process.exit(0);
}

watch(folder, () => void guard(log, openNewPipes));
openNewPipes();
setInterval(() => {
  if (panes.size === 0) exitIfDone();
  for (const pane of panes.values()) pane.sweep();
}, READER_SWEEP_MS);

// The plugins of these CLIs write to tmux themselves, so their panes need not be read.
const selfReporting = CLIS.filter(({ ownStatus }) => !ownStatus).map(({ program }) => program);
void guard(log, () => tmux(['set', '-g', '@dirigo_self_reporting', selfReporting.join('|')]));
