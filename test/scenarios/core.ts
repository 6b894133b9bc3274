import { call } from '../harness/mock/replies.ts';
import { gone } from '../harness/tab.ts';
import type { Scenario } from './scenario.ts';
import {
  approvedTurn,
  askPermission,
  delegate,
  dialog,
  exit,
  failedTurn,
  finish,
  interruptedTurn,
  plainTurn,
  promptThen,
  slowAnswer,
} from './steps.ts';

/**
 * Played live on every supported version, one after another in one session. A question leaves some CLIs in their plan
 * mode, so it comes late.
 */
export const CORE: Scenario[] = [
  { name: 'complete', title: 'A plain turn', states: ['running', 'completed'], play: plainTurn },
  {
    name: 'approve',
    title: 'An approval',
    states: ['running', 'waiting', 'running', 'completed'],
    play: approvedTurn,
  },
  {
    name: 'deny',
    title: 'A denial',
    states: ['running', 'waiting', 'interrupted'],
    async play(session) {
      await askPermission(session);
      await session.cli.keys.deny(session.tab);
      await session.expect('interrupted', session.cli.cues.denied);
    },
  },
  {
    name: 'interrupt',
    title: 'An interrupt during the answer',
    states: ['running', 'interrupted'],
    play: interruptedTurn,
  },
  {
    name: 'fail',
    title: 'An API failure (400)',
    states: ['running', 'failed'],
    play: (session) => failedTurn(session),
  },
  {
    name: 'subagent',
    title: 'A subagent',
    states: ['running', 'completed'],
    async play(session) {
      const [child, parent] = [slowAnswer(), slowAnswer()];
      await session.prompt(...delegate(session, child), parent);
      await child.requested;
      await session.stays();
      child.release();
      await session.stays(1000);
      await finish(session, parent);
    },
  },
  {
    name: 'question',
    title: 'A question',
    states: ['running', 'waiting', 'running', 'completed'],
    async play(session) {
      const { cli, tab } = session;
      const reply = slowAnswer();
      await cli.keys.allowQuestions?.(tab);
      await promptThen(session, call(cli.tools.question()), reply);
      await dialog(session, 'question');
      await cli.keys.answer(tab);
      await session.expect('running', gone(cli.cues.question));
      await finish(session, reply);
    },
  },
  {
    name: 'exit',
    title: 'Exit',
    states: ['running', 'completed', 'cleared'],
    async play(session) {
      await plainTurn(session);
      await exit(session);
    },
  },
];
