// Completions are written from commander's own list of commands, so they cannot fall behind it.
import { quote } from '@dirigo/installer';
import type { Command, Option } from 'commander';
import { quoteForFish, type Shell } from './shells.ts';

interface Subcommand {
  name: string;
  description: string;
  options: Option[];
  choices: string[];
  /** What its argument is, if that is not one of `choices`. */
  takes?: 'command' | 'file';
}

function subcommandsOf(program: Command): Subcommand[] {
  const help = program.createHelp();
  return help.visibleCommands(program).map((command) => {
    const [first, ...rest] = command.registeredArguments;
    const takesCommand = rest.some(({ variadic }) => variadic);
    return {
      name: command.name(),
      description: command.description().split('\n')[0] ?? '',
      options: help.visibleOptions(command).filter(({ long }) => long),
      choices: first?.argChoices ?? [],
      takes: takesCommand ? 'command' : first?.name() === 'file' ? 'file' : undefined,
    };
  });
}

const wordsOf = ({ choices, options }: Subcommand): string =>
  [...choices, ...options.map(({ long }) => long)].join(' ');

/** With `-o default`, bash completes a file's name when there is no other match. */
function forBash(subcommands: Subcommand[]): string {
  const cases = subcommands.map((subcommand) => {
    const { name, takes } = subcommand;
    if (takes === 'command') return `${name}) [[ $3 != ${name} && $3 != -- ]] || COMPREPLY=($(compgen -c -- "$2")) ;;`;
    const listed = `COMPREPLY=($(compgen -W ${quote(wordsOf(subcommand))} -- "$2"))`;
    return `${name}) ${takes === 'file' ? '[[ $2 != -* ]] || ' : ''}${listed} ;;`;
  });
  return `_dirigo() {
  if [[ $COMP_CWORD == 1 ]]; then
    COMPREPLY=($(compgen -W ${quote(subcommands.map(({ name }) => name).join(' '))} -- "$2"))
    return
  fi
  case \${COMP_WORDS[1]} in
    ${cases.join('\n    ')}
  esac
}
complete -o default -F _dirigo dirigo`;
}

/** `compdef` exists only after `compinit`, which is the user's to call. */
function forZsh(subcommands: Subcommand[]): string {
  const cases = subcommands.map((subcommand) => {
    if (subcommand.takes === 'command')
      return `${subcommand.name}) shift 2 words; (( CURRENT -= 2 )); _dirigo_command ;;`;
    return `${subcommand.name}) compadd -- ${wordsOf(subcommand)}${subcommand.takes ? '; _files' : ''} ;;`;
  });
  return `_dirigo_command() {
  if [[ $words[1] == -- ]] && (( CURRENT > 1 )); then shift words; (( CURRENT-- )); fi
  _normal
}
_dirigo() {
  local -a subcommands=(${subcommands.map(({ name, description }) => quote(`${name}:${description}`)).join(' ')})
  if (( CURRENT == 2 )); then
    _describe command subcommands
    return
  fi
  case $words[2] in
    ${cases.join('\n    ')}
  esac
}
if (( $+functions[compdef] )); then compdef _dirigo dirigo; fi`;
}

function forFish(subcommands: Subcommand[]): string {
  const lines = subcommands.flatMap(({ name, description, options, choices, takes }) => {
    const within = `-n '__fish_seen_subcommand_from ${name}'`;
    const values = takes === 'command' ? '(__fish_complete_subcommand --fcs-skip=2)' : choices.join(' ');
    return [
      `-n __fish_use_subcommand -a ${name} -d ${quoteForFish(description)}`,
      ...(takes === 'file' ? [`${within} -F`] : values ? [`${within} -a '${values}'`] : []),
      ...options.map(
        (option) =>
          `${within} -l ${option.name()}${option.required ? ' -x' : ''} -d ${quoteForFish(option.description)}`,
      ),
    ];
  });
  return ['-f', ...lines].map((line) => `complete -c dirigo ${line}`).join('\n');
}

export const completionsOf = (shell: Shell, program: Command): string =>
  ({ bash: forBash, zsh: forZsh, fish: forFish })[shell](subcommandsOf(program));
