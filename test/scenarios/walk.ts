// A random walk: prompts, queued messages, answers and interrupts at random moments. After each step the settled mark
// must be what the screen shows. The seed fixes the choices, but not how the CLI's own timing meets them.
import assert from 'node:assert/strict';
import { join } from 'node:path';
import fc from 'fast-check';
import { answer, call, failure, type Reply } from '../harness/mock/replies.ts';
import type { Session } from '../harness/session.ts';
import { type Cue, gone, matches } from '../harness/tab.ts';
import { sleep } from '../harness/until.ts';

/** The mark has settled once it has agreed with the screen for this long, which is longer than any hold. */
const SETTLED_MS = 700;
const STUCK_MS = 30_000;
/** Nobody can tell whether a key that came this near a turn's end stopped it, so either outcome is right. */
const RACE_MS = 200;

interface Turn {
  prompt: string;
  replies: Reply[];
  /** The model has given its last reply. */
  isAnswered?: boolean;
  /** An interrupt met its end. */
  isRaced?: boolean;
}

const outcomeOf = ({ replies }: Turn) => (replies.at(-1).status ? 'failed' : 'completed');
const isBusy = (state: string) => state === 'running' || state === 'waiting';

/** Where a cue last stands in a text. A cue that is a function has no place, unless it comes with a `notice`. */
function placeOf(cue: Cue | undefined, text: string) {
  if (cue?.notice) return text.lastIndexOf(cue.notice);
  if (typeof cue === 'string') return text.lastIndexOf(cue);
  return cue instanceof RegExp ? ([...text.matchAll(new RegExp(cue, 'g'))].at(-1)?.index ?? -1) : -1;
}

/** The state that a person would read from the screen. `turn` is the last one that reached the model. */
function stateOnScreen({ cli, tab }: Session, turn: Turn | undefined) {
  const { cues } = cli;
  const screen = tab.screen();
  if (matches(cues.permission, screen) || matches(cues.question, screen)) return 'waiting';
  if (matches(cues.busy, screen)) return 'running';
  if (!turn) return 'cleared';
  const since = screen.slice(Math.max(0, screen.indexOf(turn.prompt)));
  const last = turn.replies.at(-1);
  const ended = placeOf(last.status ? /The mock model refused/ : last.closing, since);
  const stopped = Math.max(placeOf(cues.interrupted, since), placeOf(cues.denied, since));
  return ended < 0 || stopped > ended ? 'interrupted' : outcomeOf(turn);
}

/** Gives the steps that it took. */
export async function walk(session: Session, { seed, steps }: { seed: number; steps: number }) {
  const { cli, tab, model, sandbox } = session;
  const numbers = fc.sample(fc.noBias(fc.nat(9999)), { seed, numRuns: steps * 8 });
  const below = (limit: number) => numbers.pop() % limit;
  const pick = (list) => list[below(list.length)];
  const turns: Turn[] = [];
  const history: string[] = [];
  /** The reply that the model was asked for last, while it is held. */
  let held: Reply | undefined;
  sandbox.write(join(sandbox.project, 'noop.sh'), '#!/bin/sh\n', 0o755);

  const callThenAnswer = (tool) => [Object.assign(call(tool), { hold: 'before' }), answer({ hold: 'during' })];
  const SCRIPTS = {
    answer: () => [answer({ hold: pick(['before', 'during']) })],
    failure: () => [failure(400, { hold: 'before' })],
    approval: () => callThenAnswer(cli.tools.guarded(`./noop.sh ${turns.length}`)),
    ...(!cli.keys.allowQuestions && { question: () => callThenAnswer(cli.tools.question()) }),
  };

  function newPrompt() {
    const kind = pick(Object.keys(SCRIPTS));
    const replies = SCRIPTS[kind]();
    for (const reply of replies)
      void reply.requested.then(() => {
        held = reply;
      });
    turns.push({ prompt: model.script(...replies), replies });
    history.push(`${history.pop()} ${turns.at(-1).prompt} (${kind})`);
    return turns.at(-1).prompt;
  }

  function release() {
    const turn = turns.find(({ replies }) => replies.at(-1) === held);
    if (turn) turn.isAnswered = true;
    held.release();
    held = undefined;
  }

  /** The turn may end first, and then a CLI that asks for a second key press never does. */
  const interrupt = async () => cli.keys.interrupt({ ...tab, sees: (cue) => tab.sees(cue, 1000).catch(() => {}) });

  const STEPS = {
    idle: { prompt: () => tab.submit(newPrompt()) },
    running: { release, queue: () => cli.keys.queue(tab, newPrompt()), interrupt },
    permission: { approve: () => cli.keys.approve(tab), deny: () => cli.keys.deny(tab) },
    question: { answer: () => cli.keys.answer(tab) },
  };

  const lastAsked = () => turns.findLast(({ prompt }) => model.requests.some((request) => request.prompt === prompt));

  async function interruptAfter(ms: number) {
    if (ms > RACE_MS) await sleep(ms - RACE_MS);
    const turn = lastAsked();
    if (turn?.isAnswered && matches(cli.cues.busy, tab.screen())) turn.isRaced = true;
    await sleep(Math.min(ms, RACE_MS));
    await interrupt();
  }

  function isRight(mark: string, state: string, asked: Turn | undefined) {
    if (mark === state || isBusy(state)) return mark === state;
    if (asked?.isRaced && [outcomeOf(asked), 'interrupted'].includes(mark)) return true;
    // A prompt that was stopped before it reached the model may leave no trace on the screen.
    return mark === 'interrupted' && asked !== turns.at(-1);
  }

  async function settle() {
    const start = performance.now();
    let [seen, since] = ['', start];
    for (;;) {
      const asked = lastAsked();
      const [state, mark] = [stateOnScreen(session, asked), tab.states().at(-1) ?? 'cleared'];
      const now = performance.now();
      if (seen !== `${state} ${mark}`) [seen, since] = [`${state} ${mark}`, now];
      // While it is running, the CLI is at rest only once the model holds a reply.
      if (isRight(mark, state, asked) && now - since > SETTLED_MS && (state !== 'running' || held)) return state;
      // This is a gap in the scenario table. Nothing tells the plugin of that dialog, so the walk closes it and goes on.
      if (cli.cues.deadDialog && now - since > SETTLED_MS && matches(cli.cues.deadDialog, tab.screen())) {
        await cli.keys.answer(tab);
        await tab.sees(gone(cli.cues.deadDialog));
        continue;
      }
      const screen = tab.screen().replace(/\n\s*\n/g, '\n');
      assert.ok(
        now - start < STUCK_MS,
        `Seed ${seed}: the mark is ${mark} and the screen shows ${state}, after:\n${history.slice(-8).join('\n')}\n${screen}`,
      );
      await sleep(25);
    }
  }

  let state = 'cleared';
  while (history.length < steps) {
    const dialog = matches(cli.cues.permission, tab.screen()) ? 'permission' : 'question';
    const choices = STEPS[{ running: 'running', waiting: dialog }[state] ?? 'idle'];
    // The first choice is taken most often, or few turns would reach their end.
    const names = Object.keys(choices);
    const name = pick([names[0], names[0], ...names]);
    // A reply that an interrupted turn left behind is never asked for again.
    if (state !== 'running') held = undefined;
    history.push(`${state}: ${name}`);
    await choices[name]();
    if (!['interrupt', 'deny'].includes(name) && below(3) === 0) {
      const ms = below(pick([20, 100, 400]));
      history.push(`${history.pop()}, and an interrupt ${ms} ms later`);
      await interruptAfter(ms);
    }
    state = await settle();
  }
  return history;
}
