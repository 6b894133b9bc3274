// The hook module. Claude Code reads this source before it loads it, and takes only calls on `$` that are spelled out,
// in this file, with a variable's name as a literal.
import type { Clock } from '@dirigo/reporter';
import { failureOf, PLAN_TOOL, stateSchema, statusOf, turnSchema } from '../events.ts';
import type { Engine, On } from './engine.ts';
import { createHost, type ModuleHost } from './host.ts';
import { openSession, type Session } from './session.ts';

const DENIED = '[Request interrupted by user for tool use]';
const COMPACTION_FAILED = /^<local-command-stderr>.*Error during compaction/;

let host: ModuleHost | undefined;
let session: Session | undefined;
let release: (() => Promise<unknown>) | undefined;

async function readEnv($: Engine) {
  const reads = {
    DIRIGO_OUTPUTS: $.env.get('DIRIGO_OUTPUTS'),
    LC_DIRIGO_ACTIVITY: $.env.get('LC_DIRIGO_ACTIVITY'),
    LC_TERMINAL: $.env.get('LC_TERMINAL'),
    LC_TERMINAL_VERSION: $.env.get('LC_TERMINAL_VERSION'),
    PTYXIS_VERSION: $.env.get('PTYXIS_VERSION'),
    STY: $.env.get('STY'),
    TERM: $.env.get('TERM'),
    TERM_PROGRAM: $.env.get('TERM_PROGRAM'),
    TERM_PROGRAM_VERSION: $.env.get('TERM_PROGRAM_VERSION'),
    TMUX: $.env.get('TMUX'),
    TMUX_PANE: $.env.get('TMUX_PANE'),
    WT_SESSION: $.env.get('WT_SESSION'),
    ZELLIJ: $.env.get('ZELLIJ'),
  };
  return Object.fromEntries(await Promise.all(Object.entries(reads).map(async ([name, read]) => [name, await read])));
}

async function start($: Engine, headless: boolean): Promise<void> {
  const clock: Clock = {
    now: Date.now,
    after(ms, call) {
      const timer = $.clock.after(ms, call);
      return () => timer.cancel();
    },
  };
  host = createHost(clock, (argv, options) => $.process.run(argv, options), await $.env.get('DIRIGO_LOG'));
  const [env, hookEnv, owner] = await Promise.all([readEnv($), $.process.hookEnv(), $.env.get('DIRIGO_MODULE')]);
  const { CLAUDE_PID: pid, CLAUDE_PLUGIN_ROOT: root } = hookEnv;
  const hook = (verb: string) => $.process.run(['/bin/sh', `${root}/hook.sh`, verb], { env: hookEnv, timeoutMs: 5000 });
  const { exitCode, stdout } = await hook('claim');
  // The command hooks test this first, and do nothing. Where the claim could not be written, the job stays theirs.
  if (exitCode === 0) await $.env.set('DIRIGO_MODULE', pid);
  release = () => hook('release');
  if (stdout === 'report') session = openSession(host, { pid: Number(pid), env, headless, reloaded: owner === pid });
}

async function end(reason: string): Promise<void> {
  if (reason === 'clear' || reason === 'resume') return session?.dispatch({ type: 'reset' });
  await Promise.allSettled([session?.close(), release?.()]);
  await host?.flushLog();
}

const row = (door: string, content: object) => ({ door, message: { content } });

export function register(on: On): void {
  on('session.start', async ($, e, next) => {
    await start($, !e.isInteractive).catch((error) => host?.log(`error: ${error}`));
    return next(e);
  });
  on('session.state', (_, e, next) => {
    const state = stateSchema.safeParse(e).data;
    if (state) session?.dispatch(statusOf(state));
    else host?.log('dropped an event: an unknown session state');
    return next(e);
  });
  on('turn.start', (_, e, next) => {
    session?.dispatch({ type: 'turn.start', agent: e.agentId });
    return next(e);
  });
  on('turn.complete', (_, e, next) => {
    const turn = turnSchema.safeParse(e).data;
    if (turn) session?.dispatch({ type: 'turn.complete', agent: turn.agentId, reason: turn.reason });
    return next(e);
  });
  on('session.append', row('tool-result', { is_error: true }), (_, e, next) => {
    session?.dispatch({ type: 'refused' });
    return next(e);
  });
  on('session.append', row('note', { text: DENIED }), (_, e, next) => {
    if (!e.agentId) session?.dispatch({ type: 'denied' });
    return next(e);
  });
  on('session.append', { door: 'compaction', message: { name: 'compact_boundary' } }, (_, e, next) => {
    if (!e.agentId) session?.dispatch({ type: 'ended', outcome: 'completed' });
    return next(e);
  });
  on('session.append', { message: { content: { text: COMPACTION_FAILED } } }, (_, e, next) => {
    if (!e.agentId) session?.dispatch({ type: 'ended', outcome: 'failed' });
    return next(e);
  });
  on('command.run', (_, e, next) => {
    if (e.command !== 'compact') session?.dispatch({ type: 'chore' });
    return next(e);
  });
  on('session.stop', { isTurnRunning: true }, (_, e, next) => {
    session?.dispatch({ type: 'ended', outcome: 'interrupted' });
    return next(e);
  });
  on('session.append', row('response', { type: 'tool_use', name: PLAN_TOOL }), (_, e, next) => {
    session?.dispatch({ type: 'plan' });
    return next(e);
  });
  // Managed settings withhold `classic.*` from a user's plugins, so no state may rest on one: this is only a reason.
  on('classic.StopFailure', (_, e, next) => {
    if (!e.agent_id) session?.dispatch(failureOf(e.error));
    return next(e);
  });
  on('session.end', async (_, e, next) => {
    await end(e.reason);
    return next(e);
  });
}
