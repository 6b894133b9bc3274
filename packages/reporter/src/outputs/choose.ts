import type { Agent, Log } from '../host.ts';

export const OUTPUT_NAMES = ['packet', 'tmux'] as const;
export type OutputName = (typeof OUTPUT_NAMES)[number];

/** The outputs that `DIRIGO_OUTPUTS` names, or else those that this terminal is known to read. */
export function chooseOutputs({ env }: Agent, log: Log): OutputName[] {
  const asked = env.DIRIGO_OUTPUTS?.split(',').map((name) => name.trim());
  if (asked?.some(Boolean)) return OUTPUT_NAMES.filter((name) => asked.includes(name));
  const wanted: Record<OutputName, boolean> = {
    packet: Number.parseInt(env.LC_DIRIGO_ACTIVITY ?? '', 10) >= 2,
    tmux: Boolean(env.TMUX && env.TMUX_PANE),
  };
  const names = OUTPUT_NAMES.filter((name) => wanted[name]);
  if (names.length === 0) log('no output: this terminal announced nothing');
  return names;
}
