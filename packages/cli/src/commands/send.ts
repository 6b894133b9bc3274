import { STATES, type State } from '@dirigo/protocol';
import {
  type Activity,
  type Agent,
  createReporter,
  type Host,
  isOutcome,
  paneOf,
  unknownOutputs,
} from '@dirigo/reporter';
import {
  ancestorsOf,
  attachedTerminals,
  clock,
  createLog,
  isAlive,
  openTerminal,
  ownEnv,
  processes,
  recordsOf,
  tmuxOf,
} from '@dirigo/reporter/node';
import { Argument, type Command, InvalidArgumentError } from 'commander';
import { hasTitles, needsTitle } from '../diagnosis/title.ts';
import { createTitle, DEFAULT_TITLE } from '../run/title.ts';
import { SEND_TIMEOUT_MS } from '../timing.ts';

function parseSource(name: string): string {
  if (/^[a-z0-9._-]{1,32}$/.test(name)) return name;
  throw new InvalidArgumentError('Use 1 to 32 of a-z, 0-9, ".", "_" and "-".');
}

function parsePid(text: string): number {
  if (/^[1-9]\d{0,8}$/.test(text) && isAlive(Number(text))) return Number(text);
  throw new InvalidArgumentError('Use the id of a running process of yours, such as $$ in a script.');
}

/**
 * The record belongs to the tab, as the mark does: a later `send` from there replaces it, and it ends with the tab's
 * shell. With no terminal it ends with the session that sent it, such as a cron job.
 */
function recordOfTab(): NonNullable<Agent['record']> {
  const self = processes.get(process.pid);
  const [pane, tty] = [paneOf(ownEnv()), self?.tty];
  const leader = [...ancestorsOf(self)].find(({ isLeader }) => isLeader);
  const key = `sent-${tty?.replace('/dev/', '') ?? pane ?? 'detached'}`;
  return {
    key,
    shared: true,
    pane,
    tty,
    cwd: processes.cwd(process.pid),
    owner: (self?.isLeader ? undefined : leader?.pid) ?? process.ppid,
  };
}

/** What to write where only the title can show a mark. `DIRIGO_OUTPUTS` names all that the user wants sent. */
function titleOf(source: string, activity: Activity | undefined): string | undefined {
  if (ownEnv().DIRIGO_OUTPUTS?.trim() || !needsTitle()) return undefined;
  return activity ? createTitle(source).mark(activity.state) : DEFAULT_TITLE;
}

/** Inside an agent a failure only goes to the log. Here the user can read it, so the first one is thrown. */
async function report(source: string, activity: Activity | undefined, scriptPid?: number): Promise<void> {
  // An outcome is meant to outlive the script.
  const pid = activity && !isOutcome(activity) ? scriptPid : undefined;
  const agent = { source, pid, env: ownEnv(), record: { ...recordOfTab(), ...(pid && { owner: pid }) } };
  const log = createLog(ownEnv().DIRIGO_LOG, 'send');
  const terminal = openTerminal('/dev/tty', log);
  const failures = unknownOutputs(ownEnv()).map(({ problem, advice }) => `${problem}. ${advice}`);
  const fail = (message: string): never => {
    failures.push(message);
    throw new Error(message);
  };
  const host: Host = {
    clock,
    log,
    records: recordsOf(ownEnv()),
    attached: attachedTerminals(log),
    write: (sequences) =>
      terminal?.write(sequences).catch((error) => fail(`cannot write to the terminal: ${error.message}`)) ??
      fail('there is no terminal to mark: run this in a terminal or a tmux pane, or set DIRIGO_OUTPUTS=status'),
    tmux: (args) =>
      tmuxOf(agent, log)(args).catch((error) => fail(`tmux failed: ${error.stderr?.trim() || error.code}`)),
  };

  // The reporter sends only changes, so a clear must assume that an earlier `send` left a mark.
  const reporter = createReporter(agent, host, { shown: activity ? undefined : { state: 'running' } });
  const title = titleOf(source, activity);
  const titled = title && terminal?.write(title).catch(() => {});
  reporter.report(activity);
  // A job with no terminal ends straight after it has sent its outcome, so that outcome must outlive it.
  const keep = isOutcome(activity) && !agent.record.tty ? 'outcome' : 'all';
  await new Promise<void>((resolve) => {
    const cancel = clock.after(SEND_TIMEOUT_MS, () => {
      failures.push('the terminal has stopped reading');
      resolve();
    });
    void Promise.all([titled, reporter.close({ keep })])
      .then(cancel)
      .then(resolve);
  });
  terminal?.close();
  if (failures.length > 0) throw new Error(failures[0]);
  if (activity && terminal && !hasTitles() && !ownEnv().TMUX && process.stderr.isTTY) {
    console.error('dirigo: this terminal has no title to mark. `dirigo status` shows the state.');
  }
}

export function send(program: Command): void {
  program
    .command('send')
    .description('Mark this tab from a script, or from a CLI that has no plugin')
    .addArgument(new Argument('<state>', 'what to show').choices([...STATES, 'clear']))
    .option('--source <name>', 'who is reporting; give "clear" the same name', parseSource, 'script')
    .option('--message <text>', 'shown by terminals that have room for it, and shortened to fit')
    .option('--pid <pid>', 'end "running" or "waiting" when this process ends; in a script, use $$', parsePid)
    .addHelpText(
      'after',
      '\nExample:\n  dirigo send running --source make --pid $$\n  make && dirigo send completed --source make || dirigo send failed --source make',
    )
    .action((state: State | 'clear', { source, message, pid }: { source: string; message?: string; pid?: number }) =>
      report(source, state === 'clear' ? undefined : { state, message }, pid),
    );
}
