// A killed agent cannot clear its mark. A file for each terminal lets the next agent there do that.
import { existsSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { makeStatusFolder, statusFolder } from './records.ts';

/** The file exists while the tab has the mark of a running agent. `wasLeft` says that it existed at this call. */
export function openMarkFile(source: string, tty: string) {
  const folder = statusFolder(process.env);
  const path = join(folder, `${source}${tty.replaceAll('/', '-')}.tab`);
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
