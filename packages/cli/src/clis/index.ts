import { Argument } from 'commander';
import { findProgram } from '../install/programs.ts';
import { claude } from './claude.ts';
import type { Cli } from './cli.ts';
import { codex } from './codex.ts';
import { grok } from './grok.ts';
import { opencode } from './opencode.ts';

export const CLIS: Cli[] = [claude, codex, opencode, grok];

export const isFound = (cli: Cli): boolean => findProgram(cli.name) !== undefined;

export const named = (names: string[]): Cli[] => CLIS.filter(({ name }) => names.includes(name));

export const cliArgument = (description: string): Argument =>
  new Argument('[cli...]', description).choices(CLIS.map(({ name }) => name));
