import { findProgram } from '@dirigo/installer';
import { statusFolder } from '@dirigo/reporter/node';
import { type Command, InvalidArgumentError } from 'commander';
import { messageOf } from '../install/print.ts';
import { type Agent, publicOf, toJson } from '../status/agent.ts';
import { execFor } from '../status/exec.ts';
import { type Filters, matches, withFilters } from '../status/filters.ts';
import { followFolder, type OnChange } from '../status/follow.ts';
import { NOTIFIER, notifyFor } from '../status/notify.ts';
import { plain } from '../status/text.ts';

interface Options extends Filters {
  json?: boolean;
  exec?: string;
  notify?: boolean;
}

/** Gives `act` a queue of its own, so that it sees every change in order however slow it is, and also after it fails. */
function queued(act: (...change: Parameters<OnChange>) => Promise<void>): OnChange {
  let last = Promise.resolve();
  return (...change) => {
    last = last.then(() => act(...change)).catch((error) => console.error(`dirigo: ${messageOf(error)}`));
  };
}

const printJson = (agent: Agent) => void process.stdout.write(`${toJson(publicOf(agent))}\n`);

/** A pipe or a file cannot hold a live table, so it gets one line for each change, with tabs between the fields. */
function printLine(agent: Agent): void {
  const { since, state, reason, source, cwd, pane, tty } = publicOf(agent);
  const fields = [since, state ?? 'cleared', reason, source, cwd, pane ?? tty];
  process.stdout.write(`${fields.map((field) => plain(field ?? '-')).join('\t')}\n`);
}

async function watchAgents({ json, exec, notify, ...filters }: Options): Promise<void> {
  if (notify && !findProgram(NOTIFIER)) throw new Error(`--notify needs ${NOTIFIER}, which is not on the PATH.`);
  process.stdout.on('error', () => process.exit());
  const folder = statusFolder(process.env);
  const isWanted = (agent: Agent) => matches(filters, agent);
  // With a command or notifications it may run in the background, where it must not draw.
  const isQuiet = exec !== undefined || notify;

  if (!json && !isQuiet && process.stdout.isTTY && process.env.TERM !== 'dumb') {
    const { showLiveTable } = await import('../status/live-table.ts');
    const { agents } = followFolder(folder, () => refresh());
    const refresh = showLiveTable(() => agents().filter(isWanted));
    return;
  }

  const print = json ? printJson : isQuiet ? undefined : printLine;
  const listeners = [print, exec && queued((agent) => execFor(exec, agent)), notify && queued(notifyFor)];
  const { agents } = followFolder(folder, (agent, before) => {
    if (isWanted(agent)) for (const listener of listeners) if (listener) listener(agent, before);
  });
  for (const agent of agents().filter(isWanted)) print?.(agent);
}

function parseCommand(text: string): string {
  if (text.trim()) return text;
  throw new InvalidArgumentError('The command is empty.');
}

export function watch(program: Command): void {
  const command = program
    .command('watch')
    .description('Show the list of agents live, or act on each change.')
    .option('--json', 'print one record a line: the present ones, then each change')
    .option('--exec <command>', 'run this in sh for each change, with the record in DIRIGO_* variables', parseCommand)
    .option('--notify', 'raise a desktop notification when an agent waits, fails or completes');
  withFilters(command)
    .addHelpText(
      'after',
      `\nThe variables are DIRIGO_ID, DIRIGO_SOURCE, DIRIGO_STATE, DIRIGO_REASON, DIRIGO_CWD and DIRIGO_PANE.\n\nExamples:\n  dirigo watch\n  dirigo watch --state waiting --exec 'echo "$DIRIGO_SOURCE needs you in $DIRIGO_CWD"'`,
    )
    .action(watchAgents);
}
