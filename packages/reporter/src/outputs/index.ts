import { wrapForTmux } from '@dirigo/protocol';
import type { Agent, Host } from '../host.ts';
import { chooseOutputs, isOverridden } from './choose.ts';
import { openInBand } from './in-band.ts';
import { joinLanes, type Lane, openLane } from './lane.ts';
import { paneOf } from './terminals.ts';
import { tmuxOutput } from './tmux.ts';
import { tmuxAttachedOutput } from './tmux-attached.ts';

/** The chosen outputs as one. */
export function openOutputs(agent: Agent, host: Host): Lane {
  const names = chooseOutputs(agent, host.log);
  const pane = paneOf(agent.env);
  const lanes: Lane[] = [];
  if (names.includes('tmux')) {
    if (pane) lanes.push(openLane('tmux', tmuxOutput(pane, agent, host), host));
    else host.log('tmux skipped: TMUX and TMUX_PANE name no pane');
  }
  if (pane && !isOverridden(agent.env)) {
    lanes.push(openLane('tmux-attached', tmuxAttachedOutput(pane, agent, host), host));
  } else {
    // What is asked for by name always goes to the agent's own terminal, where `dirigo run` may be the reader.
    const write = (sequences: string) => host.write(agent.env.TMUX ? wrapForTmux(sequences) : sequences);
    const inBand = names.filter((name) => name !== 'tmux');
    lanes.push(openInBand(inBand, agent, { ...host, write }));
  }
  return joinLanes(lanes);
}
