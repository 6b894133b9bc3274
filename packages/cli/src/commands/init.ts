import { Argument, type Command } from 'commander';
import { CLIS } from '../clis.ts';
import { needsTitle } from '../diagnosis/title.ts';
import { isFound } from '../install/choose.ts';
import { ptyOwner } from '../install/pty.ts';
import { completionsOf } from '../shell/completions.ts';
import { INIT_VARIABLE, SHELLS, type Shell } from '../shell/shells.ts';
import { wrapperOf } from '../shell/wrappers.ts';

const EXAMPLES = `
Examples:
  eval "$(dirigo init bash)"    # at the end of ~/.bashrc
  eval "$(dirigo init zsh)"     # at the end of ~/.zshrc
  dirigo init fish | source     # at the end of ~/.config/fish/config.fish`;

export function init(program: Command): void {
  program
    .command('init')
    .description(
      "Print shell code that adds completions, and puts each agent's mark in the title where that is needed.",
    )
    .addArgument(new Argument('<shell>', 'the shell that will run the code').choices(SHELLS))
    .addHelpText('after', EXAMPLES)
    .action((shell: Shell) => {
      // A function for a CLI that is not installed would make `command -v` find it.
      const wrapped = needsTitle() && ptyOwner() ? CLIS.filter(isFound) : [];
      const wrappers = wrapped.map((cli) => wrapperOf(shell, cli.program));
      const variable = shell === 'fish' ? `set -gx ${INIT_VARIABLE} ${shell}` : `export ${INIT_VARIABLE}=${shell}`;
      console.log([...wrappers, completionsOf(shell, program), variable].join('\n'));
    });
}
