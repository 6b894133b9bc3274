// A killed OpenCode cannot clear its mark. A file for each terminal lets the next OpenCode there do that.
import { existsSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { makeStatusFolder, statusFolder } from '@dirigo/reporter/node';
import { name } from './cli.ts';

/** The file exists while the tab has a mark of a running OpenCode's. `wasLeft` says that it existed at this call. */
export function openMarkFile(tty: string) {
  const folder = statusFolder(process.env);
  const path = join(folder, `${name}${tty.replaceAll('/', '-')}.tab`);
  const wasLeft = existsSync(path);
  let isOurs = false;
  return {
    wasLeft,
    set(hasMark: boolean): void {
      if (hasMark && isOurs) return;
      isOurs = hasMark;
      if (hasMark) {
        makeStatusFolder(folder);
        writeFileSync(path, '');
      } else rmSync(path, { force: true });
    },
  };
}
