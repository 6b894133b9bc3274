import { editorOf, isOutcome } from '@dirigo/reporter';
import { processes } from '@dirigo/reporter/node';
import type { PlacedMark } from './marks.ts';
import type { Server } from './server.ts';
import { clearTerminals } from './terminals.ts';
import { DEAD_GRACE_MS } from './timing.ts';

/** The one way in which tmux notices a killed agent: a mark that names a process goes when that process does. */
export function createSweeper(server: Server) {
  let followed: PlacedMark[] = [];
  /** By pid, when it was first found dead. */
  const deaths = new Map<number, number>();

  function isOver({ pid = 0, state }: PlacedMark): boolean {
    if (processes.exists(pid)) return false;
    const death = deaths.get(pid) ?? performance.now();
    deaths.set(pid, death);
    return performance.now() - death >= DEAD_GRACE_MS[isOutcome({ state }) ? 'outcome' : 'live'];
  }

  async function remove({ pane, source, state, pid }: PlacedMark): Promise<void> {
    let wasThere = false;
    const edit = editorOf(server.tmux, pane);
    await edit((present) => {
      // Another process may have reported for the source since, and a follower may have added an outcome.
      const marks = present.filter((mark) => mark.source !== source || mark.pid !== pid || mark.state !== state);
      wasThere = marks.length < present.length;
      return { marks };
    });
    if (wasThere) await clearTerminals(server, pane, source);
  }

  return {
    follow(marks: PlacedMark[]): void {
      followed = marks.filter(({ pid }) => pid);
      for (const pid of deaths.keys()) if (!followed.some((mark) => mark.pid === pid)) deaths.delete(pid);
    },
    isBusy: (): boolean => followed.length > 0,
    isDue: (): boolean => followed.filter(isOver).length > 0,
    async sweep(): Promise<void> {
      for (const mark of followed.filter(isOver)) await remove(mark);
    },
  };
}
