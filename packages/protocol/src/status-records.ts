import { forget, isLive, type Mark, mostUrgent, remember, UNKNOWN_SOURCE } from './mark.ts';
import type { State } from './packet.ts';
import type { StatusReport } from './read-program-status.ts';

const SOURCES = new Map([
  ['claude-code', 'claude'],
  ['grok-build', 'grok'],
]);
const STATES = { working: 'running', blocked: 'waiting', done: 'completed', error: 'failed' } as const;
/** Dirigo's own `program-status` output uses ids with this prefix. Each is a whole agent, and not a subagent. */
const OWN_PREFIX = 'dirigo/';

/** A record with no `mark` shows nothing, but its descendants still inherit its source. */
export interface StatusRecord {
  source: string;
  mark?: Mark;
}

/** The records by `id`, with the least recently updated first. */
export type StatusRecords = Map<string, StatusRecord>;

/** Lists the sources of a record's ancestors, nearest first. */
function sourcesAbove(records: StatusRecords, id: string): string[] {
  if (id === '' || id.startsWith(OWN_PREFIX)) return [];
  const parentId = id.slice(0, Math.max(0, id.lastIndexOf('/')));
  const parent = records.get(parentId);
  return [...(parent ? [parent.source] : []), ...sourcesAbove(records, parentId)];
}

export function sourceOf(records: StatusRecords, { app, id }: StatusReport): string {
  if (app) return SOURCES.get(app) ?? app.toLowerCase().replaceAll('+', '-');
  const inherited = sourcesAbove(records, id).find((source) => source !== UNKNOWN_SOURCE);
  return inherited ?? records.get(id)?.source ?? UNKNOWN_SOURCE;
}

/** OSC 7501 has no state for an interrupt. The CLIs report one by going idle with no `done` or `error` first. */
function stateWhenIdle(id: string, source: string, before: State | undefined): State | undefined {
  // OpenCode ends every turn that way, so its `idle` does not mean an interrupt.
  if (source === 'opencode' && !id.startsWith(OWN_PREFIX)) return undefined;
  return isLive(before) || before === 'interrupted' ? 'interrupted' : undefined;
}

export function applyReport(records: StatusRecords, report: StatusReport): void {
  const { id, kind } = report;
  if (report.state === 'clear') {
    forget(records, (_, key) => id === '' || key === id || key.startsWith(`${id}/`));
    return;
  }
  const source = sourceOf(records, report);
  const last = records.get(id);
  const before = last?.source === source ? last.mark?.state : undefined;
  const state = report.state === 'idle' ? stateWhenIdle(id, source, before) : STATES[report.state];
  const reason = state === 'waiting' && (kind === 'permission' || kind === 'question') ? kind : undefined;
  // A subagent's outcome is not the turn's outcome, so it is not shown.
  const shown = state && (isLive(state) || !sourcesAbove(records, id).includes(source));
  const mark = shown ? ({ source, state, reason, via: 'program-status', notify: false } as const) : undefined;
  remember(records, id, { source, mark });
}

/** Returns the most urgent mark of each source. */
export function marksOf(records: StatusRecords): Iterable<Mark> {
  const marks = new Map<string, Mark>();
  for (const { source, mark } of records.values()) {
    if (mark) marks.set(source, mostUrgent([marks.get(source) ?? mark, mark]) ?? mark);
  }
  return marks.values();
}
