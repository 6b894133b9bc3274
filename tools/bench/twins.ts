// A figure that is measured on twins: the bare CLI and the CLI with the plugin, one just after the other.
import { median, type Row } from './row.ts';

/** The order in which the two sides go. It alternates, so that neither always goes first. */
export const inTurns = (round: number) => (round % 2 ? [0, 1] : [1, 0]);

function standardError(values: number[]) {
  const mean = values.reduce((sum, value) => sum + value) / values.length;
  return Math.hypot(...values.map((value) => value - mean)) / Math.sqrt(values.length * (values.length - 1));
}

const signed = (value: number) => `${value < 0 ? '−' : '+'}${Math.abs(value).toFixed(1)}`;

/** Each group holds twins that are not independent of each other, such as the turns of one pair of processes. */
export function rowOf(what: string, groups: number[][][], target: number, unit: ' ms' | '%'): Row {
  const added = ([bare, ours]: number[]) => (unit === '%' ? 100 * (ours / bare - 1) : ours - bare);
  const all = median(groups.flat().map(added));
  return {
    what,
    baseline: `${median(groups.flat().map(([bare]) => bare)).toFixed(0)} ms`,
    dirigo: `${signed(all)}${unit} ± ${standardError(groups.map((twins) => median(twins.map(added)))).toFixed(1)}`,
    target: `+${target}${unit}`,
    met: all <= target,
  };
}
