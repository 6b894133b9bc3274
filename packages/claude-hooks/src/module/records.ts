import { FINISHED_MS, type RecordStore } from '@dirigo/reporter';

/** Runs a script with these arguments, and gives what it printed. */
type Script = (...args: string[]) => Promise<string>;

/** The status folder for the hook module, which cannot rename a file or read a process's start time by itself. */
export function createRecordStore(origin: Script, effect: Script): RecordStore {
  let folder: string | undefined;
  return {
    async open(pid, mayBeTool) {
      const printed = await origin(`${pid}`, `${mayBeTool}`, `${FINISHED_MS / 60_000}`);
      const [path, boot, started, terminal = '', cwd, tool] = printed.split('\0');
      folder = path;
      const device = /^ *(?:\/dev\/)?((?:pts\/|tty)\w+)/m.exec(terminal)?.[1];
      return { boot: boot || undefined, started, cwd, tty: device && `/dev/${device}`, isTool: Boolean(tool) };
    },
    async save(name, text) {
      if (!folder) return;
      await (text === undefined ? effect('remove', `${folder}/${name}`) : effect('save', folder, name, text));
    },
  };
}
