import { STATES, type State } from '@dirigo/protocol';
import { type Activity, createReporter, type Host, paneOf, unknownOutputs } from '@dirigo/reporter';
import { clock, createLog, openTerminal, processes, recordsOf, tmuxOf } from '@dirigo/reporter/node';
import { Argument, type Command, InvalidArgumentError } from 'commander';

const TIMEOUT_MS = 3000;

function parseSource(name: string): string {
  if (/^[a-z0-9._-]{1,32}$/.test(name)) return name;
  throw new InvalidArgumentError('Use 1 to 32 of a-z, 0-9, ".", "_" and "-".');
}

/** Inside an agent a failure only goes to the log. Here somebody is watching, so the first one is thrown. */
async function report(source: string, activity: Activity | undefined): Promise<void> {
  // The record belongs to the tab, as the mark does, so that a later `send` from another process replaces it.
  const [pane, tty] = [paneOf(process.env), processes.get(process.pid)?.tty];
  const agent = { source, env: process.env, record: { key: `sent${tty ?? pane ?? ''}`, pane } };
  const log = createLog(process.env.DIRIGO_LOG, 'send');
  const terminal = openTerminal('/dev/tty', log);
  const failures = unknownOutputs(process.env).map(({ problem, advice }) => `${problem}. ${advice}`);
  const fail = (message: string): never => {
    failures.push(message);
    throw new Error(message);
  };
  const host: Host = {
    clock,
    log,
    records: recordsOf(process.env),
    write: (sequences) =>
      terminal?.write(sequences).catch((error) => fail(`cannot write to the terminal: ${error.message}`)) ??
      fail('there is no terminal to mark: run this in a terminal or a tmux pane'),
    tmux: (args) =>
      tmuxOf(agent, log)(args).catch((error) => fail(`tmux failed: ${error.stderr?.trim() || error.code}`)),
  };

  // The reporter sends only changes, so a clear must assume that an earlier `send` left a mark.
  const reporter = createReporter(agent, host, { shown: activity ? undefined : { state: 'running' } });
  reporter.report(activity);
  await new Promise<void>((resolve) => {
    const cancel = clock.after(TIMEOUT_MS, () => {
      failures.push('the terminal has stopped reading');
      resolve();
    });
    void reporter.close({ keep: 'all' }).then(cancel).then(resolve);
  });
  terminal?.close();
  if (failures.length > 0) throw new Error(failures[0]);
}

export function send(program: Command): void {
  program
    .command('send')
    .description('Mark this tab from a script, or from a CLI that has no plugin')
    .addArgument(new Argument('<state>', 'what to show').choices([...STATES, 'clear']))
    .option('--source <name>', 'who is reporting; give "clear" the same name', parseSource, 'script')
    .option('--message <text>', 'shown by terminals that have room for it, and shortened to fit')
    .addHelpText(
      'after',
      '\nExample:\n  dirigo send running --source make\n  make && dirigo send completed --source make || dirigo send failed --source make',
    )
    .action((state: State | 'clear', { source, message }: { source: string; message?: string }) =>
      report(source, state === 'clear' ? undefined : { state, message }),
    );
}
