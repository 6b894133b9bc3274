// The order of the reports and the gaps between them are those of Codex 0.177.3 and its plugin.
import { PROTOCOL } from '@dirigo/protocol';
import { describe as describeActivity } from '@dirigo/reporter';
import { clock } from '@dirigo/reporter/node';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { CLIS } from '../../cli/src/clis.ts';
import { createReceiver } from '../src/receiver.ts';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

/** A step is a pause in milliseconds, a packet as `+state/reason`, or else the state of an OSC 7501. */
function play(script: string): string {
  const shown: string[] = [];
  const receiver = createReceiver(clock, CLIS, { show: (_, activity) => shown.push(describeActivity(activity)) });
  for (const step of `${script} 1000`.split(' ')) {
    const [state, reason] = step.slice(1).split('/');
    const fields = state === 'clear' ? { operation: state } : { operation: 'set', state, reason };
    const packet = { protocol: PROTOCOL, version: 2, source: 'codex', presentation: 'markOnly', ...fields };
    if (/^\d/.test(step)) vi.advanceTimersByTime(Number(step));
    else if (step.startsWith('+')) receiver.osc(777, `notify;${PROTOCOL};${JSON.stringify(packet)}`);
    else receiver.osc(7501, `state=${step}${step.startsWith('clear') ? '' : ':app=codex'}`);
  }
  return shown.join(', ');
}

const TURN = 'idle 900 working 50 +running 900';
const DONE = `${TURN} done 90 +completed 900`;

test.each([
  ['start-up is not a turn', 'working 900 idle', ''],
  ['start-up just after the first idle is not a turn', 'idle 80 working 900 idle', ''],
  ['a prompt on the command line is a turn', 'working 50 +running 900 done 90 +completed', 'running, completed'],
  ['a dialog at start', 'blocked:id=startup/hooks 900 clear:id=startup/hooks 300 idle', 'waiting, cleared'],
  ['an outcome outlasts the first key', 'idle 900 working 900 done 900 idle', 'running, completed'],
  ['a new conversation clears it', `${DONE} idle 300 +clear`, 'running, completed, cleared'],
  ["a new conversation's start-up is not a turn", `${DONE} idle 300 working 200 idle`, 'running, completed'],
  ['a late plugin repeats nothing', 'idle 900 working 300 done 400 +running 50 +completed', 'running, completed'],
  ['the plugin gives the reason for a failure', `${TURN} error 120 +failed/auth`, 'running, failed auth'],
  ['a failure shows though the plugin misses it', `${TURN} error`, 'running, failed'],
  ['a subagent outlives the turn', `${TURN} done 5000 idle 900`, 'running'],
  [
    'a dialog that only the CLI sees',
    `${TURN} blocked:kind=question 900 working`,
    'running, waiting question, running',
  ],
  [
    'a refusal does not flash running',
    `${TURN} blocked 40 +waiting/permission 900 working 40 idle 100 +interrupted`,
    'running, waiting, interrupted',
  ],
  ['a key ends the plan dialog', `${TURN} done 120 +waiting/plan 900 idle`, 'running, waiting plan, completed'],
  ['only a key ends it', `${TURN} done 120 +waiting/plan 400 +completed`, 'running, waiting plan'],
  [
    'the plugin may hear of that key first',
    `${TURN} done 120 +waiting/plan 400 +completed 50 idle`,
    'running, waiting plan, completed',
  ],
  ["another tab's turn is not shown", 'idle 900 +running 900 +completed', ''],
  ['an exit clears once', `${TURN} clear 100 +interrupted 500 +clear`, 'running, cleared'],
  [
    'a headless run follows the TUI',
    `${DONE} clear +clear +running +failed`,
    'running, completed, cleared, running, failed',
  ],
  ['reading begins in the middle of a turn', '+running 900 idle 100 +interrupted', 'running, interrupted'],
])('%s', (_, script, states) => expect(play(script)).toBe(states));
