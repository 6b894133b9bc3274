import { type Cli, findProgram } from '@dirigo/installer';
import { Argument } from 'commander';
import { CLIS } from '../clis.ts';

export const isFound = (cli: Cli): boolean => findProgram(cli.program) !== undefined;

export const named = (names: string[]): Cli[] => CLIS.filter(({ name }) => names.includes(name));

export const cliArgument = (description: string): Argument =>
  new Argument('[cli...]', description).choices(CLIS.map(({ name }) => name));

/** The CLI that the help texts use in their examples. */
export const EXAMPLE = CLIS[0] as Cli;
