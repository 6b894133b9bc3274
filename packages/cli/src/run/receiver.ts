import { basename } from 'node:path';
import { createTracker, type Mark, type State } from '@dirigo/protocol';
import { CLIS } from '../clis.ts';

/** An agent says its first word within this, and a wrapper's `running` should not flash before it. */
const FIRST_REPORT_MS = 500;

/** Ended by SIGHUP, SIGINT or SIGTERM. */
const INTERRUPTED_STATUSES = [129, 130, 143];

const outcomeOf = (status: number): State =>
  status === 0 ? 'completed' : INTERRUPTED_STATUSES.includes(status) ? 'interrupted' : 'failed';

/** With no `via`, it is what `run` itself can tell. */
export type Shown = Pick<Mark, 'source' | 'state'> & Partial<Mark>;

export interface ReceiverHandlers {
  show(mark: Shown | undefined): void;
  reply(text: string): void;
}

/** Decides the one mark of a command: by what it reports, or else by how it ends. */
export function createReceiver(command: string, args: string[], { show, reply }: ReceiverHandlers) {
  const source =
    basename(command)
      .toLowerCase()
      .replace(/[^a-z0-9._-]/g, '-')
      .slice(0, 32) || 'command';
  // An agent that is not headless opens idle, so its silence does not mean `running`.
  const cli = CLIS.find(({ program }) => program === source);
  const opensIdle = cli !== undefined && cli.modeOf(args) !== 'headless';
  let reports = false;
  let saidGoodbye = false;
  let first: NodeJS.Timeout | undefined;

  const tracker = createTracker((event) => {
    if (event.type === 'query') reply(event.reply);
  });
  const isSilent = (): boolean => !reports && !opensIdle;

  function update(): void {
    const { mark } = tracker;
    if (isSilent()) show({ source, state: 'running' });
    else show(mark?.via === 'progress' ? { ...mark, source } : mark);
  }

  return {
    start(): void {
      first = setTimeout(update, FIRST_REPORT_MS);
    },
    /** True for what only we should read. */
    osc(code: number, data: string): boolean {
      const taken = tracker.osc(code, data);
      if (taken && data !== '?') reports = true;
      // The TUI is exiting. Its plugin's own `clear` may come only after it has gone.
      if (code === 7501) saidGoodbye = /^state=clear(?!.*:id=)/.test(data);
      else if (taken && tracker.mark?.state === 'running') saidGoodbye = false;
      if (!isSilent()) update();
      return taken;
    },
    reset(): void {
      tracker.reset();
      update();
    },
    /** Shows what is to stand once the command has gone. */
    end(status: number): void {
      clearTimeout(first);
      if (opensIdle || saidGoodbye) tracker.reset();
      else tracker.end();
      update();
      if (isSilent()) show({ source, state: outcomeOf(status) });
    },
  };
}
