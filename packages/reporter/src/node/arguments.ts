import { parseArgs } from 'node:util';

export interface Arguments {
  /** The subcommands and the prompt, in order. What follows `--` is left out, because it is never a subcommand. */
  words: string[];
  /** The value of each option, by the name as it was typed, such as `-C` or `--cd`. */
  options: Map<string, string | undefined>;
}

/** Reads another program's command line. `valued` lists the options that take a value, separated by white space. */
export function readArguments(args: string[], valued: string): Arguments {
  const known = [...valued.matchAll(/-(\w\S*)/g)].map(([, name = '']) => [
    name,
    { type: 'string', ...(name.length === 1 && { short: name }) },
  ]);
  const { tokens } = parseArgs({ args, options: Object.fromEntries(known), strict: false, tokens: true });
  const read: Arguments = { words: [], options: new Map() };
  for (const token of tokens) {
    if (token.kind === 'option-terminator') break;
    if (token.kind === 'option') read.options.set(token.rawName, token.value);
    else read.words.push(token.value);
  }
  return read;
}

/** Whether its subcommand, or one of its options, is in a list that is separated by white space. */
export const hasOneOf = ({ words, options }: Arguments, list: string): boolean =>
  list.split(/\s+/).some((name) => name === words[0] || options.has(name));
