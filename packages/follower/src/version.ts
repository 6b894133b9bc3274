import { readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { parseJson } from '@dirigo/reporter';
import { type ProcessInfo, processes } from '@dirigo/reporter/node';
import * as z from 'zod/mini';

const manifestSchema = z.object({ name: z.string(), version: z.string() });

function manifestIn(folder: string) {
  try {
    return parseJson(manifestSchema, readFileSync(join(folder, 'package.json'), 'utf8'));
  } catch {
    return undefined;
  }
}

/** The version in a program's file name, or in the npm package of the CLI `name` that holds it. */
export const versionAt = (program: string, name: string): string | undefined =>
  /-(\d+\.\d+\.\d+)/.exec(basename(program))?.[1] ??
  ['..', '../..'].map((up) => manifestIn(join(program, up))).find((found) => found?.name.includes(name))?.version;

/** A `versionOf` for a CLI whose hooks name no version. Asking its program would delay the first mark. */
export const installedVersion =
  (name: string) =>
  ({ pid }: ProcessInfo): string | undefined => {
    const program = processes.program(pid);
    return program && versionAt(program, name);
  };
