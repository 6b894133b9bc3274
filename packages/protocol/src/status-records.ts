import { forget, isLive, type Mark, mostUrgent, remember, UNKNOWN_SOURCE } from './mark.ts';
import type { State } from './packet.ts';
import type { StatusReport } from './read-program-status.ts';

const SOURCES = new Map([
  ['claude-code', 'claude'],
  ['grok-build', 'grok'],
]);
const STATES = { working: 'running', blocked: 'waiting', done: 'completed', error: 'failed' } as const;
/** Where Dirigo's own `program-status` output keeps its records. Each stands for a whole agent. */
const OWN_PREFIX = 'dirigo/';

/** With no `mark` it shows nothing, but still lends its source to the records below it. */
export interface StatusRecord {
  source: string;
  mark?: Mark;
}

/** By `id`, stalest first. */
export type StatusRecords = Map<string, StatusRecord>;

function parentOf(records: StatusRecords, id: string): StatusRecord | undefined {
  if (id === '' || id.startsWith(OWN_PREFIX)) return undefined;
  const above = id.slice(0, Math.max(0, id.lastIndexOf('/')));
  return records.get(above) ?? parentOf(records, above);
}

export function sourceOf(records: StatusRecords, { app, id }: StatusReport): string {
  if (app) return SOURCES.get(app) ?? app.toLowerCase().replaceAll('+', '-');
  return (parentOf(records, id) ?? records.get(id))?.source ?? UNKNOWN_SOURCE;
}

/** OSC 7501 has no word for an interrupt: the CLIs go idle with no `done` or `error` first. */
function stateWhenIdle(id: string, source: string, before: State | undefined): State | undefined {
  // OpenCode ends every turn that way, so there it says nothing of the outcome.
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
  // How a subagent ended is not how the turn ended.
  const shown = state && (isLive(state) || parentOf(records, id)?.source !== source);
  const mark = shown ? ({ source, state, reason, via: 'program-status', notify: false } as const) : undefined;
  remember(records, id, { source, mark });
}

/** One mark for each source: the most urgent of its records. */
export function marksOf(records: StatusRecords): Iterable<Mark> {
  const marks = new Map<string, Mark>();
  for (const { source, mark } of records.values()) {
    if (mark) marks.set(source, mostUrgent([marks.get(source) ?? mark, mark]) ?? mark);
  }
  return marks.values();
}
