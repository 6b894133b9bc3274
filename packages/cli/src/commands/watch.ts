import { type Agent, describeAgents, followAgents, isNewState, NOTIFIER, plain, publicOf } from '@dirigo/agents';
import { findProgram } from '@dirigo/installer';
import { type Command, InvalidArgumentError } from 'commander';
import { messageOf } from '../install/print.ts';
import { execFor } from '../status/exec.ts';
import { type Filters, matches, withFilters } from '../status/filters.ts';
import { toJson } from '../status/json.ts';
import { createNotifier } from '../status/notify.ts';

interface Options extends Filters {
  json?: boolean;
  exec?: string;
  notify?: boolean;
}

const complain = (error: unknown) => console.error(`dirigo: ${messageOf(error)}`);

/** Gives `act` a queue of its own, so that it sees every change in order however slow it is, and also after it fails. */
function queued(act: (agent: Agent) => void | Promise<void>): (agents: Promise<Agent[]>) => void {
  let last = Promise.resolve();
  return (agents) => {
    last = last
      .then(async () => {
        for (const agent of await agents) await act(agent);
      })
      .catch(complain);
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
  const isWanted = (agent: Agent) => matches(filters, agent);
  // With a command or notifications it may run in the background, where it must not draw.
  const isQuiet = exec !== undefined || notify;

  if (!json && !isQuiet && process.stdout.isTTY && process.env.TERM !== 'dumb') {
    const { showLiveTable } = await import('../status/live-table.ts');
    const { agents } = followAgents(() => refresh());
    const refresh = showLiveTable(() => agents().filter(isWanted));
    return;
  }

  const print = json ? queued(printJson) : isQuiet ? undefined : queued(printLine);
  const run = exec === undefined ? undefined : queued((agent) => execFor(exec, agent));
  const notifier = notify ? createNotifier(isWanted, complain) : undefined;
  const { agents } = followAgents((agent, before) => {
    notifier?.(agent, before);
    if (!isNewState(agent, before) || !isWanted(agent) || !(print || run)) return;
    const described = describeAgents([agent]);
    print?.(described);
    run?.(described);
  });
  print?.(describeAgents(agents().filter((agent) => agent.state && isWanted(agent))));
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
      `\nThe variables are DIRIGO_ID, DIRIGO_SOURCE, DIRIGO_STATE, DIRIGO_REASON, DIRIGO_NAME,\nDIRIGO_BRANCH, DIRIGO_CWD and DIRIGO_PANE.\n\nExamples:\n  dirigo watch\n  dirigo watch --state waiting --exec 'echo "$DIRIGO_SOURCE needs you in $DIRIGO_CWD"'`,
    )
    .action(watchAgents);
}
