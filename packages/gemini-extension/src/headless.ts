import type { Mode } from '@dirigo/reporter';
import { processes } from '@dirigo/reporter/node';
import * as cli from './cli.ts';

const isRedirected = (pid: number): boolean =>
  [0, 1].some((fd) => !/^\/dev\/(pts|tty)/.test(processes.descriptor(pid, fd) ?? '/dev/tty'));

/** Gemini CLI also runs headless when its input or output is not the terminal. */
export function modeOf(pid: number): Mode {
  const mode = cli.modeOf(processes.get(pid)?.argv.slice(1) ?? []);
  return mode === 'interactive' && isRedirected(pid) ? 'headless' : mode;
}
