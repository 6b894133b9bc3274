import { type Activity, isOutcome } from '../activity.ts';
import type { Agent, Host } from '../host.ts';
import type { Output } from './output.ts';
import { patientTmux } from './tmux-commands.ts';
import { type Edit, editorOf, type PaneMark } from './tmux-marks.ts';

/** Replaces a source's mark. A state that goes on keeps its start, but a repeated outcome is a new one. */
export function withReport(
  marks: PaneMark[],
  { source, pid }: Agent,
  activity: Activity | undefined,
  now: number,
): Edit {
  const others = marks.filter((mark) => mark.source !== source);
  if (!activity) return { marks: others };
  const { state, reason } = activity;
  const goesOn = isOutcome(activity) ? undefined : marks.find((mark) => mark.source === source && mark.state === state);
  const mark = { state, source, since: goesOn?.since ?? Math.floor(now / 1000), pid, reason };
  return { marks: [...others, mark], news: goesOn ? undefined : mark };
}

/** Keeps the state in the pane's options, which need no passthrough and work in hidden panes and detached sessions. */
export function tmuxOutput(pane: string, agent: Agent, host: Host): Output {
  const { ask, stop } = patientTmux(host);
  const edit = editorOf(ask, pane);
  let hasMark = false;

  return {
    show(activity) {
      hasMark = activity !== undefined;
      const now = host.clock.now();
      return edit((marks) => withReport(marks, agent, activity, now));
    },
    stop,
    async close(keep) {
      if (keep !== 'outcome' || !hasMark || !agent.pid) return;
      // Without its pid, the mark outlives the process.
      await edit((marks) => ({
        marks: marks.map((mark) => (mark.source === agent.source ? { ...mark, pid: undefined } : mark)),
      }));
    },
  };
}
