import { call } from '../harness/mock/replies.ts';
import { gone } from '../harness/tab.ts';
import type { Scenario } from './scenario.ts';
import { approve, askPermission, dialog, finish, promptThen, slowAnswer } from './steps.ts';

export const DIALOGS: Scenario[] = [
  {
    name: 'dismiss',
    title: 'Esc or Ctrl-C at a permission dialog',
    states: ['running', 'waiting', 'interrupted'],
    async play(session) {
      await askPermission(session);
      await session.cli.keys.dismiss(session.tab);
      await session.expect('interrupted', session.cli.cues.denied);
    },
  },
  {
    name: 'deny-with-note',
    title: 'A denial with a note, after which the turn goes on',
    on: (cli) => cli.keys.denyWithNote,
    states: ['running', 'waiting', 'running', 'completed'],
    async play(session) {
      const reply = slowAnswer();
      await askPermission(session, reply);
      await session.cli.keys.denyWithNote(session.tab);
      await session.expect('running', gone(session.cli.cues.permission));
      await finish(session, reply);
    },
  },
  {
    name: 'approve-twice',
    title: 'Two approvals, one after the other',
    states: ['running', 'waiting', 'running', 'waiting', 'running', 'completed'],
    async play(session) {
      const [second, reply] = [session.sandbox.work('deploy'), slowAnswer()];
      await approve(session, await askPermission(session, call(session.cli.tools.guarded(second.command)), reply));
      await dialog(session);
      await approve(session, second);
      await finish(session, reply);
    },
  },
  {
    name: 'two-dialogs',
    title: 'Two dialogs at once',
    on: (cli) => cli.queuesDialogs,
    states: ['running', 'waiting', 'running', 'completed'],
    async play(session) {
      const { cli, sandbox, tab } = session;
      const [first, second, reply] = [sandbox.work(), sandbox.work('deploy'), slowAnswer()];
      await promptThen(session, call(cli.tools.guarded(first.command), cli.tools.guarded(second.command)), reply);
      await dialog(session);
      await cli.keys.approve(tab);
      await session.stays(1200);
      await tab.sees(cli.cues.permission);
      first.finish();
      second.finish();
      await approve(session, second);
      await finish(session, reply);
    },
  },
  {
    name: 'plan',
    title: 'A plan to approve',
    on: (cli) => cli.tools.plan,
    states: ['running', 'waiting', 'running', 'completed'],
    async play(session) {
      const { cli, tab } = session;
      const reply = slowAnswer();
      const [first, ...rest] = cli.tools.plan().map((tool) => call(tool));
      await cli.keys.allowPlans?.(tab);
      await promptThen(session, first, ...rest, reply);
      await dialog(session, 'plan');
      await cli.keys.approvePlan(tab);
      await session.expect('running', gone(cli.cues.plan));
      await finish(session, reply);
    },
  },
];
