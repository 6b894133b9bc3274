// Completions come from commander's own list of commands, so they cannot fall behind it.
import type { Command } from 'commander';

const lineOf = (word: string, description: string): string => `${word}\t${description.split('\n')[0]}`;

/**
 * The words that can follow `dirigo <name>`, or `dirigo` if the name is empty, each with a tab and its description. A
 * first line of `:command` or `:file` tells the shell to complete that kind of argument itself.
 */
export function completionsOf(program: Command, name: string): string[] {
  const help = program.createHelp();
  const commands = help.visibleCommands(program);
  if (!name) return commands.map((command) => lineOf(command.name(), command.description()));
  const command = commands.find((each) => each.name() === name);
  if (!command) return [];
  const [first] = command.registeredArguments;
  const kind = ['command', 'file'].filter((each) => each === first?.name()).map((each) => `:${each}`);
  const options = help
    .visibleOptions(command)
    .flatMap(({ long, description }) => (long ? lineOf(long, description) : []));
  return [...kind, ...(first?.argChoices ?? []), ...options];
}
