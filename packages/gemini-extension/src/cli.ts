import type { Descriptor } from '@dirigo/reporter';
import { hasOneOf, readArguments } from '@dirigo/reporter/node';

export const name = 'gemini';
export const title = 'Gemini CLI';
export const program = 'gemini';
export const tested = { main: '0.72.0', others: [] };
export const toolVariables = ['GEMINI_CLI=1'];

const VALUED = '-p --prompt -i --prompt-interactive -m --model -o --output-format -e --extensions';

export const modeOf: Descriptor['modeOf'] = (args) => {
  const { options } = readArguments(args, VALUED);
  if (options.has('--acp') || options.has('--experimental-acp')) return 'server';
  return options.has('-p') || options.has('--prompt') ? 'headless' : 'interactive';
};

const CHORES = `-v -l --list-extensions --list-models --list-sessions --delete-session mcp extensions extension
  skills skill hooks hook gemma models`;

export const isChore: Descriptor['isChore'] = (args) => hasOneOf(readArguments(args, VALUED), CHORES);

/** It sends no progress, and its notifications are off by default. */
export const traitsOf: Descriptor['traitsOf'] = () => ({ native: [], wantsBanner: true });
