// The hook module. Claude Code reads this source before it loads it, and takes only calls on `$` that are spelled out,
// in this file, with a variable's name as a literal.
import type { Clock } from '@dirigo/reporter';
import {
  denialIn,
  failureOf,
  LIMIT_COMMAND,
  PLAN_TOOL,
  type Row,
  refusalIn,
  stateSchema,
  statusOf,
  turnSchema,
} from './events.ts';
import effects from './module/effects.sh';
import type { Engine, On } from './module/engine.ts';
import { createHost, type ModuleHost } from './module/host.ts';
import { envInTerminal } from './module/own-terminal.ts';
import { openSession, type Place, type Session } from './module/session.ts';
import { HOOK_SCRIPT_TIMEOUT_MS } from './timing.ts';

const COMPACTION_FAILED = 'Error during compaction';

let host: ModuleHost | undefined;
let session: Session | undefined;
let open: ((place: Place) => Session) | undefined;
let ranStopHooks = false;
let release: (() => Promise<unknown>) | undefined;

async function readEnv($: Engine) {
  const reads = {
    CLAUDE_CODE_DISABLE_TERMINAL_TITLE: $.env.get('CLAUDE_CODE_DISABLE_TERMINAL_TITLE'),
    DIRIGO_OUTPUTS: $.env.get('DIRIGO_OUTPUTS'),
    DIRIGO_RUN: $.env.get('DIRIGO_RUN'),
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
    VTE_VERSION: $.env.get('VTE_VERSION'),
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
  const [found, hookEnv, { version }, kind, logFile] = await Promise.all([
    readEnv($),
    $.process.hookEnv(),
    $.session.version(),
    $.env.get('CLAUDE_CODE_SESSION_KIND'),
    $.env.get('DIRIGO_LOG'),
  ]);
  const { CLAUDE_PID: pid, CLAUDE_PLUGIN_ROOT: root = '' } = hookEnv;
  const moduleHost = createHost(clock, (argv, options) => $.process.run(argv, options), { logFile, root, effects });
  host = moduleHost;
  const script = async (args: string[], stdin?: string) => {
    const options = { env: hookEnv, cwd: '/', stdin, timeoutMs: HOOK_SCRIPT_TIMEOUT_MS };
    return (await $.process.run(['/bin/sh', `${root}/hook.sh`, ...args], options)).stdout;
  };
  // The claim, which silences the command hooks, is a file: after any `$.env.set`, each shell tool takes 4 ms longer.
  const place = (await script(['claim', headless ? '' : (kind ?? '')])) as Place | '';
  const env = await envInTerminal(moduleHost, Number(pid), found, place !== 'detached' && place !== 'worker');
  release = () => script(['release']);
  open = (place) => openSession(moduleHost, { pid: Number(pid), env, headless, version, place, script });
  if (place) session = open(place);
}

async function end(reason: string): Promise<void> {
  if (reason === 'clear' || reason === 'resume') return session?.dispatch({ type: 'reset' });
  await Promise.allSettled([session?.close(), release?.()]);
  await host?.flushLog();
}

/** The row is fetched only when it matters, because any hook on `session.append` would add over 1 ms to every row of the conversation. */
async function lastRow($: Engine): Promise<Row | undefined> {
  return (await $.session.messages({ last: 1 }))[0];
}

export function register(on: On): void {
  on('session.start', async ($, e, next) => {
    await start($, !e.isInteractive).catch((error) => host?.log(`error: ${error}`));
    return next(e);
  });
  on('session.state', ($, e, next) => {
    const state = stateSchema.safeParse(e).data;
    if (state?.status === 'busy' && session?.isAsking()) session.dispatch(lastRow($).then(refusalIn));
    if (state) session?.dispatch(statusOf(state));
    else host?.log('dropped an event: an unknown session state');
    return next(e);
  });
  // A prompt that a hook refuses makes Claude Code busy, but starts no turn.
  on('prompt.submit', async (_, e, next) => {
    const result = await next(e);
    if (result?.drop !== undefined) session?.dispatch({ type: 'ended', outcome: 'interrupted' });
    return result;
  });
  on('turn.start', (_, e, next) => {
    // A TUI that moved its session to a worker has taken up another.
    if (!e.agentId && session?.hasMoved()) session = open?.('reloaded');
    session?.dispatch({ type: 'turn.start', agent: e.agentId });
    return next(e);
  });
  on('turn.complete', ($, e, next) => {
    const turn = turnSchema.safeParse(e).data;
    const ran = ranStopHooks;
    if (turn?.reason === 'answer' && !turn.agentId) session?.dispatch(lastRow($).then((row) => denialIn(row, ran)));
    if (!turn?.agentId) ranStopHooks = false;
    if (turn?.reason === 'aborted' && !turn.agentId) session?.checkMoved();
    if (turn) session?.dispatch({ type: 'turn.complete', agent: turn.agentId, reason: turn.reason });
    return next(e);
  });
  on('command.run', async (_, e, next) => {
    if (e.command !== 'compact') {
      session?.dispatch({ type: 'command' });
      if (e.command !== LIMIT_COMMAND) return next(e);
      session?.dispatch({ type: 'limit-menu', open: true });
      return next(e).finally(() => session?.dispatch({ type: 'limit-menu', open: false }));
    }
    const result = await next(e);
    if (result?.text?.includes(COMPACTION_FAILED)) session?.dispatch({ type: 'ended', outcome: 'failed' });
    else if (!result?.text && !next.signal.aborted) session?.dispatch({ type: 'ended', outcome: 'completed' });
    return result;
  });
  on('tool.judge', async (_, e, next) => {
    session?.dispatch({ type: 'review', open: true });
    const result = await next(e);
    if (result?.decision !== 'ask') session?.dispatch({ type: 'review', open: false });
    return result;
  });
  on('session.stop', { isTurnRunning: true }, (_, e, next) => {
    session?.dispatch({ type: 'ended', outcome: 'interrupted' });
    return next(e);
  });
  // Managed settings withhold `classic.*` from a user's plugins, so these only make a state more exact.
  on('classic.PermissionRequest', { tool_name: PLAN_TOOL }, (_, e, next) => {
    session?.dispatch({ type: 'plan' });
    return next(e);
  });
  on('classic.Stop', (_, e, next) => {
    ranStopHooks = true;
    return next(e);
  });
  on('classic.StopFailure', (_, e, next) => {
    if (!e.agent_id) session?.dispatch(failureOf(e.error));
    return next(e);
  });
  on('session.end', async (_, e, next) => {
    await end(e.reason);
    return next(e);
  });
}
