import { wrapForTmux } from '@dirigo/protocol';
import type { Agent, Host } from '../host.ts';
import { chooseOutputs, isOverridden, type OutputName } from './choose.ts';
import { openInBand } from './in-band.ts';
import { joinLanes, type Lane, openLane } from './lane.ts';
import { statusOutput } from './status.ts';
import { paneOf } from './terminals.ts';
import { tmuxOutput } from './tmux.ts';
import { tmuxAttachedOutput } from './tmux-attached.ts';
import { tmuxReaderOutput } from './tmux-reader.ts';

function openOnTab(names: OutputName[], agent: Agent, host: Host): Lane[] {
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
    const inBand = names.filter((name) => name !== 'tmux' && name !== 'status');
    lanes.push(openInBand(inBand, agent, { ...host, write }));
  }
  return lanes;
}

/** The chosen outputs as one. An agent with no tab has only its record. */
export function openOutputs(agent: Agent, host: Host, hasTab = true): Lane {
  const names = chooseOutputs(agent, host.log);
  const lanes = hasTab ? openOnTab(names, agent, host) : [];
  // The record comes last, so that the mark does not wait for the disk.
  if (names.includes('status') && host.records) {
    lanes.push(openLane('status', statusOutput(agent, host.records, host, hasTab), host));
  }
  const direct = joinLanes(lanes);
  const pane = paneOf(agent.env);
  if (!agent.defersToReader || !pane || !hasTab || isOverridden(agent.env)) return direct;
  return openLane('tmux-reader', tmuxReaderOutput(pane, agent, host, direct), host);
}
