import { join } from 'node:path';
import { SOURCE } from '@dirigo/installer';
import { Argument, type Command, InvalidArgumentError, Option } from 'commander';
import { completionsOf } from '../shell/completions.ts';
import { rcLine } from '../shell/rc-line.ts';
import { SHELLS, type Shell } from '../shell/shells.ts';

const EXAMPLES = `
Examples:
  dirigo init zsh >> ~/.zshrc
  dirigo init bash qwen crush >> ~/.bashrc
  dirigo init fish >> ~/.config/fish/config.fish`;

/** The name becomes that of a shell function. */
function addProgram(name: string, earlier: string[] = []): string[] {
  if (/^\w[\w.+-]*$/.test(name)) return [...earlier, name];
  throw new InvalidArgumentError("Use a program's name, with no folder.");
}

export function init(program: Command): void {
  program
    .command('init')
    .description(
      "Print the rc line that adds completions, and puts each agent's mark in the title where that is needed.",
    )
    .addArgument(new Argument('<shell>', 'the shell that will run the line').choices(SHELLS))
    .argument('[programs...]', 'agents that have no plugin, to start in the same way', addProgram)
    .addOption(new Option('--complete <subcommand>').hideHelp())
    .addHelpText('after', EXAMPLES)
    .action((shell: Shell, programs: string[], { complete }: { complete?: string }) => {
      if (complete !== undefined) console.log(completionsOf(program, complete).join('\n'));
      else console.log(rcLine(shell, join(SOURCE, 'bin/shell'), programs));
    });
}
