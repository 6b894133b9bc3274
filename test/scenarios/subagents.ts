import { answer, call, failure } from '../harness/mock/replies.ts';
import { gone } from '../harness/tab.ts';
import type { Scenario } from './scenario.ts';
import { approve, delegate, dialog, finish, interrupt, promptThen, slowAnswer } from './steps.ts';

export const SUBAGENTS: Scenario[] = [
  {
    name: 'subagent-asks',
    title: 'A subagent that asks permission',
    on: (cli) => !cli.headlessSubagents,
    states: ['running', 'waiting', 'running', 'completed'],
    async play(session) {
      const [work, child, parent] = [session.sandbox.work(), answer(), slowAnswer()];
      const [first, ...rest] = delegate(session, call(session.cli.tools.guarded(work.command)), child);
      await promptThen(session, first, ...rest, parent);
      await dialog(session);
      await approve(session, work);
      await child.requested;
      await finish(session, parent);
    },
  },
  {
    name: 'subagent-fails',
    title: 'A subagent that fails',
    states: ['running', 'completed'],
    async play(session) {
      const [child, parent] = [failure(400), slowAnswer()];
      await session.prompt(...delegate(session, child), parent);
      await child.requested;
      await session.stays(1000);
      await finish(session, parent);
    },
  },
  {
    name: 'subagent-outlives',
    title: 'A subagent that outlives the turn',
    on: (cli) => cli.tools.backgroundSubagent,
    options: { backgroundSubagents: true },
    states: ['running', 'completed'],
    async play(session) {
      const [child, parent] = [slowAnswer(), answer()];
      await promptThen(session, call(session.cli.tools.backgroundSubagent(session.model.script(child))), parent);
      await session.tab.sees(parent.closing);
      await child.requested;
      await session.stays(1200);
      child.release();
      // Most CLIs answer its result in a turn of their own. The others show nothing when it ends.
      await session.expect('completed', session.cli.cues.subagentEnded ?? 'Nothing more to do');
    },
  },
  {
    name: 'interrupt-subagent',
    title: 'An interrupt during a subagent',
    on: (cli) => cli.interruptsSubagents,
    states: ['running', 'interrupted'],
    async play(session) {
      const child = slowAnswer();
      await session.prompt(...delegate(session, child));
      await child.requested;
      await interrupt(session, gone(session.cli.cues.busy));
    },
  },
];
