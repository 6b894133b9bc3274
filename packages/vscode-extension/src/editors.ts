import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { findProgram } from '@dirigo/installer';

export interface FoundEditor {
  title: string;
  program: string;
  /** What runs its command line: `program`, or a path if that is not on the PATH. */
  command: string;
}

const EDITORS = [
  { title: 'VS Code', program: 'code', application: 'Visual Studio Code' },
  { title: 'VS Code Insiders', program: 'code-insiders' },
  { title: 'Cursor', program: 'cursor', application: 'Cursor' },
  { title: 'VSCodium', program: 'codium', application: 'VSCodium' },
  { title: 'code-server', program: 'code-server' },
];

/** On macOS an editor puts its command on the PATH only when the user asks it to. A test must not find the real ones. */
const inApplications = (application: string, program: string): string | undefined =>
  [join(process.env.DIRIGO_TEST_SANDBOX ?? '/', 'Applications'), join(homedir(), 'Applications')]
    .map((folder) => join(folder, `${application}.app/Contents/Resources/app/bin`, program))
    .find(existsSync);

export const foundEditors = (): FoundEditor[] =>
  EDITORS.flatMap(({ title, program, application }) => {
    const command = findProgram(program) ? program : application && inApplications(application, program);
    return command ? { title, program, command } : [];
  });

export const NO_EDITOR = `None of ${EDITORS.map(({ program }) => program).join(', ')} is on the PATH.`;
