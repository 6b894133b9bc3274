import { cliOf } from '@dirigo/receiver';
import { readArguments } from '@dirigo/reporter/node';
import { CLIS } from '../clis.ts';

/** Whether an agent's command line opens an interactive session. Of an agent with no plugin, only these options are known. */
export function opensSession(argv: string[]): boolean {
  const [cli, args] = [cliOf(argv, CLIS), argv.slice(1)];
  const { options } = readArguments(args, '');
  if (['-h', '--help', '--version'].some((option) => options.has(option))) return false;
  return !cli || (cli.modeOf(args) === 'interactive' && !cli.isChore(args));
}

/** herdr knows an agent by the process in the foreground of its pane, and shows the states itself. */
export const wouldHideAgent = (): boolean => Boolean(process.env.HERDR_ENV);
