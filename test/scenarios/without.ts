// Takes one source of a CLI away from its recordings: from the start, and before each event that the source gives.
import { existsSync } from 'node:fs';
import { follow, isBusy } from '../harness/follow-replay.ts';
import { readRecording, recordingPath } from '../harness/recording.ts';
import type { Source, Turn } from '../harness/sources/source.ts';
import { SCENARIOS } from './index.ts';
import { has } from './scenario.ts';

/** An outcome that lasts less than this lies between chained turns, where the CLI is not at rest. */
const AT_REST_MS = 300;

/** The events of one process, each with its time since the epoch, its sources, and the facts and state that follow it. */
function runOf(cli, scenario: string, recorded) {
  const events = recorded.filter(({ event }) => event);
  // An event is read a moment after its own time.
  let t = Math.max(0, ...events.map((row) => Math.ceil((row.event.at ?? 0) - row.t))) + recorded[0].t;
  let whole = cli.fold.initial;
  const rows = events.map(({ event }, index) => {
    // The times go back where a scenario sets the clock back.
    t += Math.max(0, events[index].t - (events[index - 1] ?? recorded[0]).t);
    whole = cli.fold.step(whole, event);
    const context = { scenario, before: events.slice(0, index).map((row) => row.event) };
    const sources = cli.sources.all.filter(({ gives }) => gives(event, context));
    return { t, event, whole, sources, state: 'cleared', ...cli.fold.activity(whole) };
  });
  return { scenario, rows, turns: turnsOf(rows), headless: recorded.at(-1).close?.keep === 'outcome' };
}

/** A turn reaches from its first busy row to the longest pause before the next, since later rows may herald that one. */
function turnsOf(rows): { start: number; end: number }[] {
  const turns = [];
  const pauseAfter = (index) => (rows[index + 1]?.t ?? Number.POSITIVE_INFINITY) - rows[index].t;
  let start: number | undefined;
  let end: number | undefined;
  for (const [index, { state }] of rows.entries()) {
    if (isBusy(state)) start ??= index;
    else if (end === undefined || pauseAfter(index) > pauseAfter(end)) end = index;
    if (end === undefined || (rows[index + 1] && !isBusy(rows[index + 1].state))) continue;
    if (start !== undefined && pauseAfter(end) >= Math.max(AT_REST_MS, rows[end].holdMs ?? 0)) {
      turns.push({ start, end });
      start = undefined;
    }
    end = undefined;
  }
  return turns;
}

export function runsOf(cli) {
  const recorded = SCENARIOS.filter((each) => has(each, cli) && existsSync(recordingPath(cli, each)));
  return recorded.flatMap((scenario) => {
    const rows = readRecording(recordingPath(cli, scenario));
    const starts = rows.flatMap(({ begin }, index) => (begin ? index : []));
    return starts.map((start, index) => runOf(cli, scenario.name, rows.slice(start, starts[index + 1])));
  });
}

/** Plays a run to the end of one turn, after which the user does nothing. Says what is wrong with the mark, if anything. */
function mistakeIn(cli, rules, run, { start, end }, lost?: Source, cut = 0): string | undefined {
  const rows = run.rows.slice(0, end + 1).map(({ t, event, whole, sources: [source] }, index) => ({
    t,
    event,
    draws: !(lost?.isTerminal && index >= cut),
    isHeard: (facts) =>
      source && !(source === lost && index >= cut) && (!source.isFound || source.isFound(facts, whole, event)),
  }));
  const shown = follow(cli, rules, rows, { headless: run.headless && end === run.rows.length - 1 });
  const last = shown.at(-1)?.state;
  if (isBusy(last)) return `stays ${last}`;
  if (run.rows[end].state !== 'failed') return undefined;
  const states = [last, ...shown.flatMap(({ state, t }) => (t > run.rows[start].t ? state : []))];
  return states.includes('completed') ? 'calls a failure completed' : undefined;
}

export interface Mistake extends Turn {
  text: string;
}

/** The first mistake of each turn. With no source to lose, this checks the replay itself. */
export function mistakesWithout(cli, rules, runs, lost?: Source): Mistake[] {
  return runs.flatMap((run) =>
    run.turns.flatMap((turn) => {
      const rows = run.rows.slice(0, turn.end + 1);
      const isCut = ({ sources }, index) => index === 0 || sources.includes(lost) || lost?.isTerminal;
      for (const [cut, row] of rows.entries()) {
        const mistake = isCut(row, cut) && mistakeIn(cli, rules, run, turn, lost, cut);
        if (!mistake) continue;
        const own = rows.slice(turn.start);
        const states = own.map(({ state }) => state).filter((state, index, all) => state !== all[index - 1]);
        const text = `${run.scenario} (${states.join(', ')}) ${mistake}, with the source lost from event ${cut + 1} on`;
        return [{ scenario: run.scenario, text, states, events: own.map(({ event }) => event) }];
      }
      return [];
    }),
  );
}
