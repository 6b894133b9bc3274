import { answer, call, failure } from '../harness/mock/replies.ts';
import { gone } from '../harness/tab.ts';
import { only, type Scenario } from './scenario.ts';
import {
  failedTurn,
  finish,
  interrupt,
  interruptedTurn,
  plainTurn,
  promptThen,
  refusedPrompt,
  slowAnswer,
  startCompaction,
} from './steps.ts';

export const TURNS: Scenario[] = [
  {
    name: 'tool',
    title: 'A tool that needs no approval',
    states: ['running', 'completed'],
    async play(session) {
      const [work, reply] = [session.sandbox.work(), slowAnswer()];
      await session.prompt(call(session.cli.tools.allowed(work.command)), reply);
      await work.started();
      await session.stays();
      work.finish();
      await finish(session, reply);
    },
  },
  {
    name: 'tool-error',
    title: 'A tool that fails',
    states: ['running', 'completed'],
    async play(session) {
      const reply = slowAnswer();
      await session.prompt(call(session.cli.tools.allowed('./missing.sh')), reply);
      await finish(session, reply);
    },
  },
  {
    name: 'interrupt-tool',
    title: 'An interrupt during a tool',
    states: ['running', 'interrupted'],
    async play(session) {
      const work = session.sandbox.work();
      await session.prompt(call(session.cli.tools.allowed(work.command)));
      await work.started();
      await interrupt(session, gone(session.cli.cues.busy));
    },
  },
  {
    name: 'interrupt-early',
    title: 'An interrupt before the first token',
    states: ['running', 'interrupted'],
    async play(session) {
      const reply = answer({ hold: 'before' });
      await session.prompt(reply);
      await reply.requested;
      await interrupt(session, gone(session.cli.cues.busy));
    },
  },
  {
    name: 'retry',
    title: 'A retry that succeeds',
    states: ['running', 'completed'],
    async play(session) {
      const reply = slowAnswer();
      await promptThen(session, failure(503, { retryAfterMs: 500 }), reply);
      await finish(session, reply);
    },
  },
  {
    name: 'interrupt-retry',
    title: 'An interrupt while waiting to retry',
    states: ['running', 'interrupted'],
    async play(session) {
      await promptThen(session, failure(503, { retryAfterMs: 20_000 }), answer({ hold: 'before' }));
      await interrupt(session, gone(session.cli.cues.busy));
    },
  },
  {
    name: 'fail-auth',
    title: 'A refused key (401)',
    options: { fewRetries: true },
    states: ['running', 'failed'],
    play: (session) => failedTurn(session, 401, 'auth'),
  },
  {
    name: 'fail-rate-limit',
    title: 'A rate limit that outlasts the retries (429)',
    on: (cli) => !cli.retriesRateLimits,
    options: { fewRetries: true },
    states: ['running', 'failed'],
    play: (session) => failedTurn(session, 429, 'rate_limit'),
  },
  {
    name: 'queued',
    title: 'A queued message',
    states: ['running', 'completed'],
    async play(session) {
      const [first, second] = [slowAnswer(), slowAnswer()];
      await session.prompt(first);
      await session.tab.sees(first.opening);
      await session.cli.keys.queue(session.tab, session.model.script(second));
      await session.stays();
      first.release();
      await finish(session, second);
    },
  },
  {
    name: 'steer',
    title: 'A steering message',
    on: (cli) => cli.keys.steer,
    states: ['running', 'completed'],
    async play(session) {
      const [first, second] = [slowAnswer(), slowAnswer()];
      await session.prompt(first);
      await session.tab.sees(first.opening);
      await session.cli.keys.steer(session.tab, session.model.script(second));
      await session.stays();
      first.release();
      await finish(session, second);
    },
  },
  {
    name: 'stop-blocked',
    title: 'A stop that another hook blocks',
    on: (cli) => cli.hasStopHook,
    options: { blockFirstStop: true },
    states: ['running', 'completed'],
    async play(session) {
      const reply = slowAnswer();
      await promptThen(session, answer(), reply);
      await finish(session, reply);
    },
  },
  {
    name: 'compact',
    title: '`/compact`',
    on: (cli) => cli.isCompaction,
    states: ['running', 'completed', 'running', 'completed'],
    async play(session) {
      const summary = answer({ hold: 'before', closing: 'A summary of the work so far. '.repeat(30) });
      await startCompaction(session, summary);
      summary.release();
      await session.expect('completed', session.cli.cues.compacted);
    },
  },
  {
    name: 'background-shell',
    title: 'A shell left in the background',
    on: (cli) => cli.tools.backgroundShell,
    states: ['running', 'completed'],
    async play(session) {
      const [work, reply] = [session.sandbox.work(), slowAnswer()];
      await session.prompt(call(session.cli.tools.backgroundShell(work.command)), reply);
      await work.started();
      await finish(session, reply);
    },
  },
  {
    name: 'refused-prompt',
    title: "A prompt that the user's own hook refuses",
    on: only('codex', 'copilot', 'gemini'),
    options: { promptHook: true },
    states: ['running', 'interrupted', 'running', 'completed'],
    async play(session) {
      await refusedPrompt(session);
      await plainTurn(session);
    },
  },
  {
    name: 'chain',
    title: 'Four endings in one session',
    states: ['running', 'completed', 'running', 'interrupted', 'running', 'failed', 'running', 'completed'],
    async play(session) {
      for (const turn of [plainTurn, interruptedTurn, failedTurn, plainTurn]) {
        await turn(session);
        await session.tab.sees(gone(session.cli.cues.busy));
        await session.stays();
      }
    },
  },
];
