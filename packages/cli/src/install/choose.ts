import { type Cli, findProgram } from '@dirigo/installer';
import { type Editor, findEditors, VSCODE } from '@dirigo/vscode-extension';
import { Argument } from 'commander';
import { CLIS } from '../clis.ts';

export const isFound = (cli: Cli): boolean => findProgram(cli.program) !== undefined;

export const named = (names: string[]): Cli[] => CLIS.filter(({ name }) => names.includes(name));

export const editorsFor = (names: string[]): Editor[] =>
  names.length === 0 || names.includes(VSCODE) ? findEditors() : [];

export const cliArgument = (description: string): Argument =>
  new Argument('[cli...]', description).choices([...CLIS.map(({ name }) => name), VSCODE]);

/** The CLI that the help texts use in their examples. */
export const EXAMPLE = CLIS[0] as Cli;
