// Builders for tmux's two languages, formats and commands. Both are plain strings.

/** `condition` is a name or a format. An empty value and 0 are false. */
export const when = (condition: string, then: string, otherwise = ''): string =>
  `#{?${condition},${then},${otherwise}}`;

export const not = (condition: string): string => when(condition, '', '1');

/** It expands no further condition once one is false, so the cheapest comes first. */
export const all = (...conditions: string[]): string =>
  conditions.reduceRight((then, condition) => when(condition, then), '1');

export const any = (...conditions: string[]): string =>
  conditions.reduceRight((otherwise, condition) => when(condition, '1', otherwise), '');

export const equals = (a: string, b: string): string => `#{==:${a},${b}}`;

export const differs = (a: string, b: string): string => `#{!=:${a},${b}}`;

export const matches = (glob: string, text: string): string => `#{m:${glob},${text}}`;

export const isOneOf = (patterns: string[], text: string): string => `#{m/r:^(${patterns.join('|')})$,${text}}`;

export const eachWindow = (format: string): string => `#{S:#{W:${format}}}`;

export const eachPane = (format: string): string => eachWindow(`#{P:${format}}`);

const quote = (word: string): string => (/^[\w@-]+$/.test(word) ? word : `"${word.replace(/["$\\]/g, '\\$&')}"`);

export const command = (...words: string[]): string => words.map(quote).join(' ');

export const sequence = (...commands: string[]): string => commands.join(' ; ');

export const ifFormat = (format: string, ...branches: string[]): string => command('if', '-F', format, ...branches);

/** These stand for a loop's pane or window in the commands of `emit`. */
export const [THIS_PANE, THIS_WINDOW] = ['THIS_PANE', 'THIS_WINDOW'];

/** A format that expands to these commands, with their own formats left for when they run. tmux has no other loop. */
export const emit = (commands: string): string =>
  `${commands.replace(/[#,}]/g, '#$&')} ; `.replaceAll(THIS_PANE, '#{pane_id}').replaceAll(THIS_WINDOW, '#{window_id}');

/** dirigo.tmux knows this name. */
const EMITTED = '@dirigo_commands';

/**
 * Runs the commands that a format emits, if there are any. A hook must not use `run -C` for that, or any other command
 * that waits: as it resumes, tmux drops each new event, so that no hook runs for it, the user's included.
 */
export const runEmitted = (format: string): string =>
  ifFormat(
    format,
    sequence(
      command('set', '-gF', EMITTED, format),
      command('set-hook', '-R', EMITTED),
      command('set', '-gu', EMITTED),
    ),
  );

/** The shell command for a function of integrations/tmux/actions.sh. */
export const action = (...words: string[]): string => ['sh', '#{q:@dirigo_script}', ...words].join(' ');

export const inBackground = (...words: string[]): string => command('run', '-b', action(...words));

export const setGlobal = (option: string, text: string): string => command('set', '-g', option, text);

/** Each part of the plugin has an index of its own, so the user's hooks are left alone. dirigo.tmux knows the range. */
export const hooks = (index: number, names: string[], commands: string): string[] =>
  names.map((name) => command('set-hook', '-g', `${name}[${7500 + index}]`, commands));
