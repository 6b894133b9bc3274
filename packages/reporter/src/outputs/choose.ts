import type { Agent, Env, Log } from '../host.ts';
import {
  announcementOf,
  drawsProgress,
  isVsCode,
  keepsUserVars,
  mayBeFarFromTmux,
  paneOf,
  printsUnknownSequences,
} from './terminals.ts';

export const OUTPUT_NAMES = ['packet', 'tmux', 'program-status', 'user-var', 'progress', 'status'] as const;
export type OutputName = (typeof OUTPUT_NAMES)[number];

const namesIn = (env: Env): string[] => env.DIRIGO_OUTPUTS?.toLowerCase().match(/[^,\s]+/g) ?? [];

export const isOverridden = (env: Env): boolean => namesIn(env).length > 0;

/** Describes each name in `DIRIGO_OUTPUTS` that is not an output. Neither sentence has a full stop. */
export const unknownOutputs = (env: Env): { problem: string; advice: string }[] =>
  namesIn(env)
    .filter((name) => name !== 'off' && !OUTPUT_NAMES.some((known) => known === name))
    .map((name) => ({
      problem: `DIRIGO_OUTPUTS: unknown output "${name}"`,
      advice: `Use ${OUTPUT_NAMES.join(', ')} or off`,
    }));

function named(env: Env, log: Log): OutputName[] {
  for (const { problem, advice } of unknownOutputs(env)) log(`${problem}. ${advice}`);
  const names = namesIn(env);
  return names.includes('off') ? [] : OUTPUT_NAMES.filter((name) => names.includes(name));
}

function defaults({ env, native = [] }: Agent): OutputName[] {
  // In a multiplexer the variables may describe a terminal that has closed. zellij turns a packet into a banner, and
  // reads OSC 7501 from 0.46.
  const direct = !env.TMUX && !env.ZELLIJ && !env.STY;
  const inTmux = paneOf(env) !== undefined;
  const isLost = !announcementOf(env).asked && mayBeFarFromTmux(env);
  const sendsOwnStatus = native.includes('program-status') && !isLost;
  const wanted: Record<OutputName, boolean> = {
    packet: direct && announcementOf(env).asked,
    tmux: inTmux,
    'program-status': inTmux || (!env.TMUX && !env.STY && !sendsOwnStatus && !printsUnknownSequences(env)),
    'user-var': direct && keepsUserVars(env),
    // The CLIs that send progress themselves do so only in terminals that they know, and VS Code is not among those.
    progress: direct && drawsProgress(env) && (isVsCode(env) || !native.includes('progress')),
    status: true,
  };
  return OUTPUT_NAMES.filter((name) => wanted[name]);
}

/**
 * Returns the outputs that `DIRIGO_OUTPUTS` names, or else those that suit this terminal. Under tmux `packet` is never among
 * the defaults: `openOutputs` adds it for each attached terminal that asked.
 */
export function chooseOutputs(agent: Agent, log: Log): OutputName[] {
  const names = isOverridden(agent.env) ? named(agent.env, log) : defaults(agent);
  log(names.length > 0 ? `outputs ${names.join(',')}` : 'no output: DIRIGO_OUTPUTS chooses none');
  return names;
}
