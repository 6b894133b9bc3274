import { STATES } from '@dirigo/protocol';
import { statusFolder } from '@dirigo/reporter/node';
import { type Command, InvalidArgumentError } from 'commander';
import { type Agent, publicOf, toJson } from '../status/agent.ts';
import { type Filters, isChosen, matches, withFilters } from '../status/filters.ts';
import { followFolder } from '../status/follow.ts';

/** These are the exit codes. The `timeout` program also uses 124. */
const [FOUND, GONE, TIMED_OUT] = [0, 1, 124];
/** A timer cannot be longer than 2^31 ms. */
const MAX_TIMEOUT_SECONDS = 24 * 86_400;

interface Options extends Filters {
  next?: boolean;
  timeout?: number;
}

function parseSeconds(text: string): number {
  if (/^\d*\.?\d+$/.test(text) && Number(text) <= MAX_TIMEOUT_SECONDS) return Number(text);
  throw new InvalidArgumentError(`Give a number of seconds, from 0 to ${MAX_TIMEOUT_SECONDS}.`);
}

function waitForAgent({ next, timeout, ...given }: Options): void {
  const filters = { state: STATES.filter((state) => state !== 'running'), ...given };
  // `--next` counts from the start of the process, so that a change which comes while Node loads is not lost.
  const isWanted = (agent: Agent) => matches(filters, agent) && (!next || agent.since >= performance.timeOrigin);

  function end(code: number, say: () => void): void {
    if (process.exitCode !== undefined) return;
    process.exitCode = code;
    following.stop();
    clearTimeout(timer);
    say();
  }
  const found = (agent: Agent) => end(FOUND, () => console.log(toJson(publicOf(agent))));
  const giveUp = (code: number, why: string) => end(code, () => console.error(`dirigo: ${why}`));

  const following = followFolder(statusFolder(process.env), (agent) => {
    if (!isChosen(filters, agent)) return;
    if (agent.state) chosen.add(agent.id);
    else chosen.delete(agent.id);
    if (isWanted(agent)) found(agent);
    else if (chosen.size === 0) giveUp(GONE, 'the agents that it waited for are gone');
  });
  const present = following.agents().filter((agent) => isChosen(filters, agent));
  const chosen = new Set(present.map(({ id }) => id));
  const timer =
    timeout === undefined ? undefined : setTimeout(giveUp, timeout * 1000, TIMED_OUT, `timed out after ${timeout} s`);
  const first = present.find(isWanted);
  if (first) found(first);
}

export function wait(program: Command): void {
  const command = program
    .command('wait')
    .description('Wait until an agent needs its user or ends its turn, and print its record.')
    .option('--next', 'count only the changes that come after this command starts')
    .option('--timeout <seconds>', 'give up after this long', parseSeconds);
  withFilters(command, 'the states to wait for, as a comma list (default: all but running)')
    .addHelpText(
      'after',
      '\nIt exits with 0, with 124 at the timeout, or with 1 when the agents that it had matched are all gone.\n\nExample:\n  dirigo wait --next --pane %7 --timeout 600',
    )
    .action(waitForAgent);
}
