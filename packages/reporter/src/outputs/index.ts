import { wrapForTmux } from '@dirigo/protocol';
import type { Agent, Host } from '../host.ts';
import { chooseOutputs, isOverridden, type OutputName } from './choose.ts';
import { openInBand } from './in-band.ts';
import { joinQueues, openQueue, type Queue } from './queue.ts';
import { statusOutput } from './status.ts';
import { paneOf } from './terminals.ts';
import { tmuxOutput } from './tmux.ts';
import { tmuxAttachedOutput } from './tmux-attached.ts';
import { tmuxReaderOutput } from './tmux-reader.ts';

function openOnTab(names: OutputName[], agent: Agent, host: Host): Queue[] {
  const pane = paneOf(agent.env);
  const queues: Queue[] = [];
  if (names.includes('tmux')) {
    if (pane) queues.push(openQueue('tmux', tmuxOutput(pane, agent, host), host));
    else host.log('tmux skipped: TMUX and TMUX_PANE name no pane');
  }
  if (pane && !isOverridden(agent.env)) {
    queues.push(openQueue('tmux-attached', tmuxAttachedOutput(pane, agent, host), host));
  } else {
    // An output that `DIRIGO_OUTPUTS` names always goes to the agent's own terminal, where `dirigo run` may be the reader.
    const write = (sequences: string) => host.write(agent.env.TMUX ? wrapForTmux(sequences) : sequences);
    const inBand = names.filter((name) => name !== 'tmux' && name !== 'status');
    queues.push(openInBand(inBand, agent, { ...host, write }));
  }
  return queues;
}

/** Opens the chosen outputs, joined into one. An agent with no tab has only its record. */
export function openOutputs(agent: Agent, host: Host, hasTab = true): Queue {
  const names = chooseOutputs(agent, host.log);
  const queues = hasTab ? openOnTab(names, agent, host) : [];
  // The record comes last, so that the mark does not wait for the disk.
  if (names.includes('status') && host.records) {
    queues.push(openQueue('status', statusOutput(agent, host.records, host, hasTab), host));
  }
  const direct = joinQueues(queues);
  const pane = paneOf(agent.env);
  if (!agent.defersToReader || !pane || !hasTab || isOverridden(agent.env)) return direct;
  return openQueue('tmux-reader', tmuxReaderOutput(pane, agent, host, direct), host);
}
