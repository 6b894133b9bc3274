import { forget, isLive, type Mark, remember, UNKNOWN_SOURCE } from './mark.ts';
import type { State } from './packet.ts';
import type { ReceivedPacket } from './read-packet.ts';
import type { StatusReport } from './read-program-status.ts';
import { applyReport, marksOf, type StatusRecords, sourceOf } from './status-records.ts';

const BUSY: Mark = { source: UNKNOWN_SOURCE, state: 'running', via: 'progress', notify: false };

/** A source cannot contain a space, so no two pairs share a key. */
export const keyOf = ({ source, id }: Pick<Mark, 'source' | 'id'>): string => `${source} ${id ?? ''}`;

/** Stores what each kind of sequence has reported to a tab. "Records" in SPEC.md has the rules. */
export function createFacts() {
  const packets = new Map<string, Mark>();
  const statuses: StatusRecords = new Map();
  /** The sources that send packets. A source stays here after its `clear`, or the CLI's own OSC 7501 would show again. */
  const plugins = new Map<string, true>();
  let busy = false;

  function drop(matches: (state: State) => boolean): void {
    forget(packets, ({ state }) => matches(state));
    for (const record of statuses.values()) if (record.mark && matches(record.mark.state)) record.mark = undefined;
  }

  return {
    packet({ source, id, operation, state, presentation, message, reason }: ReceivedPacket): void {
      for (const record of statuses.values()) if (record.source === source) record.mark = undefined;
      const key = keyOf({ source, id });
      if (operation === 'clear' || !state) return void packets.delete(key);
      const notify = presentation === 'markAndNotify';
      remember(packets, key, { source, id: id || undefined, state, reason, message, via: 'packet', notify });
      remember(plugins, source, true);
    },

    status(report: StatusReport): void {
      const source = sourceOf(statuses, report);
      // A CLI clears its root record as it exits. The next one to start may have no plugin.
      if (report.state === 'clear' && report.id === '') plugins.delete(source);
      if (report.state !== 'clear' && plugins.has(source)) remember(statuses, report.id, { source });
      else applyReport(statuses, report);
      // A new report replaces the record that packets left in an earlier run of the CLI.
      if (statuses.get(report.id)?.mark) packets.delete(keyOf({ source }));
    },

    progress(isBusy: boolean): void {
      busy = isBusy;
    },

    end(): void {
      drop(isLive);
      forget(statuses, ({ mark }) => !mark);
      plugins.clear();
      busy = false;
    },

    dismiss: (): void => drop((state) => !isLive(state)),

    marks(): Mark[] {
      const marks = [...packets.values(), ...marksOf(statuses)];
      const hasNoReports = marks.length === 0 && plugins.size === 0;
      return hasNoReports && busy ? [BUSY] : marks;
    },
  };
}
