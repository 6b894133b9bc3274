import { basename } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { namedRecords } from '@dirigo/agents';
import { VERSION } from '@dirigo/protocol';
import { attachedTerminals, clock, createLog, ownEnv, placeOf, tmuxOf } from '@dirigo/reporter/node';
import { CATCH_UP_MS } from '../timing.ts';
import { ENDING_SIGNALS, type Ending, USER_SIGNALS } from './ending.ts';
import { openJob } from './job.ts';
import { openKeyboard } from './keyboard.ts';
import { isFromUser, signalsIn } from './keys.ts';
import { launchOf } from './launch.ts';
import { followCommand } from './mark.ts';
import { leaveOutcome } from './outcome.ts';
import { type Addon, openPty, type Pty } from './pty.ts';
import { openReports } from './report.ts';
import { openScreen } from './screen.ts';

/** A plugin that finds these in this process's PTY reports only here: see own-terminal.ts in the reporter. */
const ANNOUNCEMENT = { LC_DIRIGO_ACTIVITY: `${VERSION}`, DIRIGO_RUN: `${process.pid}` };

type Job = ReturnType<typeof openJob>;

/** Runs a command in a PTY, as its receiver. Returns `undefined` if it could not be started in one. */
export async function runInPty(addon: Addon, command: string[], isAgent: boolean): Promise<Ending | undefined> {
  const launch = launchOf(command, ANNOUNCEMENT);
  if (!launch) return undefined;
  const job = openJob(launch);
  try {
    let pty: Pty;
    try {
      pty = openPty(addon);
    } catch {
      return undefined;
    }
    return await follow(job, pty, command, isAgent);
  } finally {
    job.close();
  }
}

/** Joins the real terminal to the job's, and shows the job's state. */
async function follow(job: Job, pty: Pty, command: string[], isAgent: boolean): Promise<Ending | undefined> {
  const env = ownEnv();
  const log = createLog(env.DIRIGO_LOG, 'run');
  const records = namedRecords(env);
  const screen = openScreen(basename(command[0] ?? ''), {
    osc(code, data) {
      const taken = mark.osc(code, data);
      if (taken) log(`read ${code};${data.replace(/:(msg|title)=[^:]*/g, '')}`);
      return taken;
    },
    title: records.setTitle,
    reset: () => mark.reset(),
  });
  const host = {
    clock,
    log,
    write: screen.write,
    tmux: tmuxOf({ env }, log),
    attached: attachedTerminals(log),
    place: placeOf,
    records,
  };
  const reports = openReports(host, env, screen.mark);
  const replies = new Set<string>();
  const mark = followCommand(command, isAgent, {
    show: reports.show,
    reply(text) {
      replies.add(text);
      pty.type(Buffer.from(text));
    },
  });
  const typedSignals = new Set<NodeJS.Signals | undefined>();
  const keyboard = openKeyboard((keys) => {
    pty.type(keys);
    for (const signal of signalsIn(keys)) typedSignals.add(signal);
    if (isFromUser(keys)) reports.see();
  }, pty.resize);

  function takeTerminal(): void {
    screen.takeTitle();
    keyboard.take();
  }
  function releaseTerminal(): void {
    screen.restoreTitle();
    keyboard.release();
  }
  const stopJob = () => job.signal('SIGTSTP', 'job');

  const ending = await job.run(pty.path, {
    onStart(pid) {
      // On Linux, tmux names a window after the first word of this title. The comment tells the process from the command.
      if (env.TMUX && process.platform === 'linux') process.title = `${command.join(' ')} # dirigo run`;
      for (const signal of ENDING_SIGNALS) process.on(signal, () => job.signal(signal, 'job'));
      for (const signal of USER_SIGNALS) process.on(signal, () => job.signal(signal, 'process'));
      process.on('SIGTSTP', stopJob).on('SIGWINCH', pty.resize);
      // This is for an uncaught error.
      process.prependListener('exit', releaseTerminal);
      takeTerminal();
      pty.begin(keyboard.settings, keyboard.pending(), screen.show);
      reports.start(pid, mark.session);
      mark.start();
    },
    onStop() {
      pty.flush();
      releaseTerminal();
      // This stops the whole job, including an `npx` above it. The call returns when the shell resumes it.
      process.off('SIGTSTP', stopJob).kill(0, 'SIGTSTP');
      process.on('SIGTSTP', stopJob);
      takeTerminal();
    },
  });
  if (!ending) return undefined;

  // The outcome goes out while the terminal is raw. After that, one more Ctrl-C discards the output that is on its way.
  pty.flush();
  screen.end(ending.status === 0);
  mark.end(ending.status);
  await reports.close();
  const isForGroup = typedSignals.has(ending.signal);
  if (isForGroup) await sleep(CATCH_UP_MS);
  const unread = [...replies].reduce((keys, reply) => keys.replaceAll(reply, ''), pty.end().toString('latin1'));
  keyboard.release(Buffer.from(unread, 'latin1'));
  // Only an outcome is still marked now. It is shown once the earlier title has been restored.
  const outcome = screen.markedTitle();
  process.off('exit', releaseTerminal);
  screen.restoreTitle();
  if (outcome) leaveOutcome(outcome);
  return { ...ending, isForGroup };
}
