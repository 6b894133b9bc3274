import { basename } from 'node:path';
import { VERSION } from '@dirigo/protocol';
import { attachedTerminals, clock, createLog, placeOf, recordsOf, tmuxOf } from '@dirigo/reporter/node';
import type { spawn as spawnPty } from '@lydell/node-pty';
import { startJob } from './job.ts';
import { openKeyboard } from './keyboard.ts';
import { LEADER_OSC } from './leader.ts';
import { followCommand } from './mark.ts';
import { leaveOutcome } from './outcome.ts';
import { openReports } from './report.ts';
import { openScreen } from './screen.ts';
import { ENDING_SIGNALS, USER_SIGNALS } from './without-pty.ts';

/** With these variables a plugin reports only to `dirigo run`, so that no output is written twice. */
const ANNOUNCEMENT = { LC_DIRIGO_ACTIVITY: `${VERSION}`, DIRIGO_OUTPUTS: 'packet' };

/** Runs a command in a PTY, as its receiver. Returns its exit status. */
export async function runInPty(
  spawn: typeof spawnPty,
  command: string,
  args: string[],
  isSession: boolean,
): Promise<number> {
  const log = createLog(process.env.DIRIGO_LOG, 'run');
  // On Linux, tmux names a window after the first word of this title. The comment tells the process from the command.
  if (process.env.TMUX && process.platform === 'linux') process.title = `${[command, ...args].join(' ')} # dirigo run`;
  const screen = openScreen(basename(command), {
    osc(code, data) {
      if (code === LEADER_OSC) job.readMessage(data);
      const taken = mark.osc(code, data);
      if (taken) log(`read ${code};${data.replace(/:(msg|title)=[^:]*/g, '')}`);
      return taken || code === LEADER_OSC;
    },
    reset: () => mark.reset(),
  });
  const reports = openReports(
    {
      clock,
      log,
      write: screen.write,
      tmux: tmuxOf(process, log),
      attached: attachedTerminals(log),
      place: placeOf,
      records: recordsOf(process.env),
    },
    screen.mark,
  );
  const mark = followCommand(command, args, isSession, {
    show: reports.show,
    reply: (text) => job.type(Buffer.from(text)),
  });
  const keyboard = openKeyboard(() => job.resize());

  let onExit: (status: number) => void;
  const exited = new Promise<number>((resolve) => {
    onExit = resolve;
  });
  const job = startJob(spawn, {
    command: [command, ...args],
    env: { ...process.env, ...ANNOUNCEMENT },
    settings: keyboard.settings,
    onOutput: screen.show,
    onStart(pid) {
      reports.start(pid);
      mark.start();
    },
    onExit: (status) => onExit(status),
    onStop() {
      screen.restoreTitle();
      keyboard.release();
      // This stops the whole job, including an `npx` above it. The call returns when the shell resumes it.
      process.off('SIGTSTP', stopJob).kill(0, 'SIGTSTP');
      process.on('SIGTSTP', stopJob);
      screen.takeTitle();
      keyboard.take();
      job.resume();
    },
  });

  const stopJob = () => job.signal('SIGTSTP', 'job');
  process.on('SIGTSTP', stopJob);
  for (const signal of ENDING_SIGNALS) process.on(signal, () => job.signal(signal, 'job'));
  for (const signal of USER_SIGNALS) process.on(signal, () => job.signal(signal, 'process'));
  process.stdout.on('resize', job.resize);
  process.stdin.on('error', () => {}).on('data', job.type);
  // This also runs after an uncaught error.
  process.on('exit', () => {
    screen.restoreTitle();
    keyboard.release();
    job.close();
  });
  screen.takeTitle();
  keyboard.take();

  const status = await exited;
  keyboard.release();
  screen.end(status === 0);
  mark.end(status);
  await reports.close();
  // Only an outcome is still marked now. It is shown once the earlier title has been restored.
  const outcome = screen.markedTitle();
  if (outcome) process.on('exit', () => leaveOutcome(outcome));
  return status;
}
