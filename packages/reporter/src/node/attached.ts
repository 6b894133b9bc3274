import type { Log } from '../host.ts';
import type { AttachedTerminals } from '../outputs/tmux-terminals.ts';
import { processes } from './processes.ts';
import { openTerminal } from './terminal.ts';

export const attachedTerminals = (log: Log): AttachedTerminals => ({
  variablesOf: processes.env,
  async write(tty, sequences) {
    const terminal = openTerminal(tty, log);
    await terminal?.write(sequences).finally(terminal.close);
  },
});
