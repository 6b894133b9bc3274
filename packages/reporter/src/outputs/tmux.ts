import type { Agent, Host } from '../host.ts';
import type { Output } from './output.ts';
import { batch, ifFormat, setOption, unsetOption } from './tmux-commands.ts';
import { clearMark, continues, releaseMark, setMark } from './tmux-marks.ts';

/** Keeps the state in the pane's options, which need no passthrough and work in hidden panes and detached sessions. */
export function tmuxOutput(pane: string, agent: Agent, host: Host): Output {
  const { source, pid } = agent;
  /** The tmux plugin checks the pid when the pane runs another command than this one, and so notices a killed agent. */
  const noteCommand = pid ? [setOption(pane, '@dirigo_command', '#{pane_current_command}')] : [];
  let hasMark = false;

  return {
    async open() {
      // An agent that starts where one was killed may run the same command, so the plugin would not check by itself.
      const sweep = ['run-shell', '-b', 'sh #{q:@dirigo_script} sweep'];
      if (pid) await host.tmux(ifFormat(pane, '#{&&:#{@dirigo_script},#{@dirigo_state}}', sweep));
    },
    async show(activity) {
      hasMark = activity !== undefined;
      if (!activity) return void (await host.tmux(batch(clearMark(pane, agent))));
      // The plugin raises its banner when @dirigo_change is set. It cannot use the documented options, which
      // also change when an older mark is uncovered.
      const change = setOption(pane, '@dirigo_change', `${activity.state} ${source}`);
      await host.tmux(
        batch([
          ifFormat(pane, `#{==:${continues(source, activity)},0}`, change),
          unsetOption(pane, '@dirigo_change'),
          ...noteCommand,
          ...setMark(pane, agent, activity, Math.floor(host.clock.now() / 1000)),
        ]),
      );
    },
    async close(keep) {
      if (keep === 'outcome' && hasMark && pid) await host.tmux(batch(releaseMark(pane, agent)));
    },
  };
}
