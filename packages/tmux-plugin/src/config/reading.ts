// Which panes are read, and when their pipes start.
import { SHELLS } from '@dirigo/receiver';
import type { Descriptor } from '@dirigo/reporter';
import {
  action,
  all,
  any,
  command,
  differs,
  eachPane,
  emit,
  equals,
  hooks,
  ifFormat,
  inBackground,
  isOneOf,
  matches,
  not,
  runEmitted,
  sequence,
  setGlobal,
  THIS_PANE,
  when,
} from './syntax.ts';

/** These programs send no state. */
const SILENT = 'cat tail less more man git tig lazygit vi vim nvim nano emacs hx top htop btop watch fzf'.split(' ');

/** Such a pane may be at a prompt or run a script, and only the helper can tell. A new pane is briefly called tmux. */
const IS_SHELL = isOneOf([...SHELLS, 'tmux', ''], '#{pane_current_command}');
const READS_ALL = equals('#{@dirigo_read}', 'all');
const IS_OFF = equals('#{@dirigo_read}', 'off');
/** A pane has only one pipe, and a new one would close that of its owner. */
const CAN_READ = all(not('pane_pipe'), not('pane_dead'), '@dirigo_script', not('@dirigo_fault'), not(IS_OFF));
export const IS_UNREAD_SHELL = all(CAN_READ, IS_SHELL);

/** The plugins of most CLIs write to tmux themselves, so their panes need not be read either. */
export const isSkipped = (clis: Descriptor[]): string =>
  isOneOf(
    [...SILENT, ...clis.flatMap(({ ownStatus, program }) => (ownStatus ? [] : program))],
    '#{pane_current_command}',
  );

/** tmux gives a pipe's command the variables that the server started with, and not its global ones. */
const VARIABLES = ['PATH', 'DIRIGO_LOG', 'XDG_CACHE_HOME', 'XDG_DATA_HOME']
  .map((name) => `${name}=#{q:${name}}`)
  .join(' ');
const PIPE = `${VARIABLES} TMUX=#{q:socket_path},#{pid},0 exec ${action('copy', '#{pane_id}', '#{@dirigo_piped}')}`;

/** @dirigo_piped numbers the plugin's pipe. It is set first, because the user's `pipe-pane` may be the next command. */
function startPipe(...target: string[]): string {
  const start = sequence(
    command('set', '-gF', '@dirigo_pipes', '#{e|+:0#{@dirigo_pipes},1}'),
    command('set', '-pF', ...target, '@dirigo_piped', '#{@dirigo_pipes}'),
    command('pipe-pane', '-O', ...target, PIPE),
  );
  return command('if', '-F', ...target, CAN_READ, start);
}

export const readPaneCommand = (pane: string): string => startPipe('-t', pane);

/** The user's `pipe-pane -o` has closed the plugin's pipe, and so opened none. This runs it again. */
function repeatPipe(): string {
  const pipe = (flags: string) => command('pipe-pane', flags, '#{T:hook_argument_0}');
  return ifFormat(
    all('@dirigo_piped', not('pane_pipe'), 'hook_flag_o', differs('#{hook_argument_0}', '')),
    ifFormat('#{hook_flag_I}', ifFormat('#{hook_flag_O}', pipe('-IO'), pipe('-I')), pipe('-O')),
  );
}

/** tmux 3.3 gives a hook's commands only one at a time. A user's hooks take the first indexes. */
const NEW_PANE_HOOKS = [0, 1, 2, 3].map((index) => `#{session-created[${index}]}#{window-linked[${index}]}`);
/** A `pipe-pane -o` inside a hook runs no hook of ours, so nothing could repeat it. These hooks come after our pipe. */
const USER_PIPES_NEW_PANES = matches('*pipe-pane*', NEW_PANE_HOOKS.join(''));

export function reading(clis: Descriptor[]) {
  const shouldRead = all(CAN_READ, any(READS_ALL, all(not(IS_SHELL), not(isSkipped(clis)))));
  const notice = ifFormat(
    shouldRead,
    startPipe(),
    ifFormat(IS_UNREAD_SHELL, inBackground('request', 'probe.#{pane_id}')),
  );
  const stopReading = eachPane(when(all('@dirigo_piped', IS_OFF), emit(command('pipe-pane', '-t', THIS_PANE))));
  const startsCommand = all(any(READS_ALL, differs('#{pane_start_command}', '')), not(USER_PIPES_NEW_PANES));
  const entersCommand = all(isOneOf(['.*Enter', '.*C-m'], '#{hook_arguments}'), IS_SHELL);
  const readPanes = runEmitted(eachPane(when(shouldRead, emit(readPaneCommand(THIS_PANE)))));

  return {
    /** For a command that has caused none of the hooks. */
    job: when(`#{P:${shouldRead}}`, `#(${action('read_panes')})`),
    lines: [
      command('set', '-goq', '@dirigo_read', 'on'),
      setGlobal('@dirigo_read_panes', readPanes),
      // tmux has no hook for a command that starts, so the plugin looks whenever one may have.
      ...hooks(4, ['window-renamed', 'pane-title-changed'], notice),
      ...hooks(4, ['window-pane-changed', 'session-window-changed'], readPanes),
      // A pane that is given a command, as in a restored session, is read from its first byte.
      ...hooks(
        4,
        ['after-new-session', 'after-new-window', 'after-split-window'],
        ifFormat(startsCommand, startPipe()),
      ),
      ...hooks(4, ['after-send-keys'], ifFormat(entersCommand, startPipe())),
      ...hooks(
        4,
        ['after-set-option'],
        ifFormat(equals('#{hook_argument_0}', '@dirigo_read'), sequence(runEmitted(stopReading), readPanes)),
      ),
      ...hooks(
        4,
        ['after-pipe-pane'],
        ifFormat(
          not(matches('*@dirigo_piped*', '#{hook_argument_0}')),
          sequence(repeatPipe(), command('set', '-pqu', '@dirigo_piped'), notice),
        ),
      ),
    ],
  };
}
