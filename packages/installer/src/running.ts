import { basename } from 'node:path';
import type { Descriptor, Mode } from '@dirigo/reporter';
import { type ProcessInfo, processes } from '@dirigo/reporter/node';

export type Program = Pick<Descriptor, 'program' | 'modeOf'>;

/** The arguments of a process that runs this program: as its binary, perhaps named for a version, or as a Node script. */
function argumentsOf({ argv }: ProcessInfo, program: string): string[] | undefined {
  const isNode = basename(argv[0] ?? '') === 'node';
  const at = isNode ? argv.findIndex((word, index) => index > 0 && !word.startsWith('-')) : 0;
  return new RegExp(`^${program}($|[-.])`).test(basename(argv[at] ?? '')) ? argv.slice(at + 1) : undefined;
}

/** This user's processes of one CLI that are in that mode. */
export const runningAs = ({ program, modeOf }: Program, mode: Mode): ProcessInfo[] =>
  processes.list().filter((info) => {
    const args = argumentsOf(info, program);
    return args && modeOf(args) === mode && processes.isAlive(info.pid);
  });
