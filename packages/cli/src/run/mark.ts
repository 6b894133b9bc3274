import { basename } from 'node:path';
import type { State } from '@dirigo/protocol';
import { cliOf, createReceiver, isExitReport, mostUrgent, opensIdle, type Shown } from '@dirigo/receiver';
import { clock } from '@dirigo/reporter/node';
import { CLIS } from '../clis.ts';
import { FIRST_REPORT_MS } from '../timing.ts';
import { opensSession } from './command-line.ts';

/** The exit statuses for SIGHUP, SIGINT and SIGTERM. */
const INTERRUPTED_STATUSES = [129, 130, 143];

const outcomeOf = (status: number): State =>
  status === 0 ? 'completed' : INTERRUPTED_STATUSES.includes(status) ? 'interrupted' : 'failed';

export type CommandMark = Shown & { source: string };

export interface MarkHandlers {
  show(mark: CommandMark | undefined): void;
  reply(text: string): void;
}

/** Decides the one mark of a command: the most urgent state that it reports, or else how it ends. */
export function followCommand(command: string[], isAgent: boolean, { show, reply }: MarkHandlers) {
  const name =
    basename(command[0] ?? '')
      .toLowerCase()
      .replace(/[^a-z0-9._-]/g, '-')
      .slice(0, 32) || 'command';
  const isInteractive = isAgent || opensIdle(command, CLIS);
  const cli = cliOf(command, CLIS);
  /** By source, with the least recently changed first. */
  const marks = new Map<string, CommandMark>();
  let hasReported = false;
  let isExiting = false;
  let first: NodeJS.Timeout | undefined;

  const isSilent = (): boolean => !hasReported && !isInteractive;
  const update = () => show(isSilent() ? { source: name, state: 'running' } : mostUrgent([...marks.values()]));

  const receiver = createReceiver(clock, CLIS, {
    reply,
    show(source, shown) {
      marks.delete(source);
      // A progress bar names no sender.
      if (shown) marks.set(source, { ...shown, source: shown.via === 'progress' ? name : source });
      if (shown?.state === 'running') isExiting = false;
      if (!isSilent()) update();
    },
  });

  return {
    /** The source of an agent that opens a session. */
    session: (cli || isAgent) && opensSession(command) ? (cli?.name ?? name) : undefined,
    start(): void {
      first = setTimeout(update, FIRST_REPORT_MS);
    },
    /** Returns true for a sequence that the terminal should not get. */
    osc(code: number, data: string): boolean {
      const isTaken = receiver.osc(code, data);
      // The `clear` of a TUI's plugin may come only after the TUI has gone.
      if (code === 7501) isExiting = isExitReport(code, data);
      if (isTaken && data !== '?' && !hasReported) {
        hasReported = true;
        update();
      }
      return isTaken;
    },
    reset: receiver.reset,
    /** Shows what should stay once the command has gone. */
    end(status: number): void {
      clearTimeout(first);
      if (isInteractive || isExiting) receiver.reset();
      else receiver.end();
      update();
      if (isSilent()) show({ source: name, state: outcomeOf(status) });
    },
  };
}
