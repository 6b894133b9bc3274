import { type Agent, describeAgents, followAgents, publicOf } from '@dirigo/agents';
import { processes } from '@dirigo/reporter/node';
import { type Command, InvalidArgumentError } from 'commander';
import { withFilters } from '../status/filters.ts';
import { toJson } from '../status/json.ts';
import { FIRST_WRITE_MS, PID_POLL_MS } from '../status/timing.ts';
import { createWaiting, type Wish } from '../status/waiting.ts';

/** These are the exit codes. The `timeout` program also uses 124. */
const [FOUND, GONE, TIMED_OUT] = [0, 1, 124];
/** A timer cannot be longer than 2^31 ms. */
const MAX_TIMEOUT_SECONDS = 24 * 86_400;

function parseSeconds(text: string): number {
  if (/^\d*\.?\d+$/.test(text) && Number(text) <= MAX_TIMEOUT_SECONDS) return Number(text);
  throw new InvalidArgumentError(`Give a number of seconds, from 0 to ${MAX_TIMEOUT_SECONDS}.`);
}

async function waitForAgents({ timeout, ...wish }: Wish & { timeout?: number }): Promise<void> {
  const waiting = createWaiting(wish, performance.timeOrigin);
  let end: (outcome: [code: number, found: Agent[]]) => void = () => {};
  const ended = new Promise<Parameters<typeof end>[0]>((resolve) => {
    end = resolve;
  });

  function check(): void {
    const result = waiting.result();
    if (result) end([result.isComplete ? FOUND : GONE, result.found]);
  }

  const deaths = new Map<number, number>();
  function checkSilent(): void {
    const live = processes.startTimes([...waiting.silent]);
    for (const pid of waiting.silent) {
      if (live.has(pid)) continue;
      const death = deaths.get(pid) ?? performance.now();
      deaths.set(pid, death);
      if (performance.now() - death >= FIRST_WRITE_MS) waiting.lose(pid);
    }
    check();
  }

  const following = followAgents((agent, before) => {
    waiting.change(agent, before);
    check();
  });
  waiting.begin(following.agents(), Date.now());
  checkSilent();
  const poll = wish.pid && setInterval(checkSilent, PID_POLL_MS);
  const timer = timeout === undefined ? undefined : setTimeout(() => end([TIMED_OUT, waiting.found()]), timeout * 1000);

  const [code, found] = await ended;
  following.stop();
  clearInterval(poll);
  clearTimeout(timer);
  for (const agent of await describeAgents(found)) console.log(toJson(publicOf(agent)));
  if (code === TIMED_OUT) console.error(`dirigo: timed out after ${timeout} s`);
  if (code === GONE)
    console.error(`dirigo: ${wish.all ? 'an agent that it waited for is' : 'the agents that it waited for are'} gone`);
  process.exitCode = code;
}

export function wait(program: Command): void {
  const command = program
    .command('wait')
    .description('Wait until an agent needs its user or ends its turn, and print its record.')
    .option('--next', 'count only the changes that come after this command starts')
    .option('--all', 'wait for every agent that matches, and print one record a line')
    .option('--timeout <seconds>', 'give up after this long', parseSeconds);
  withFilters(command, 'the states to wait for, as a comma list (default: all but running)')
    .addHelpText(
      'after',
      '\nIt exits with 0, with 124 at the timeout, or with 1 when the agents that it had matched are all gone.\n\nExamples:\n  dirigo wait --next --pane %7 --timeout 600\n  dirigo wait --all --under ~/shop',
    )
    .action(waitForAgents);
}
