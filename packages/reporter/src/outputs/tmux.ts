import type { Agent, Host } from '../host.ts';
import type { Output } from './output.ts';
import { batch, setOptions } from './tmux-commands.ts';

/** Pane options need no passthrough, and hold for hidden panes and detached sessions. */
export function tmuxOutput(pane: string, { source, pid }: Agent, host: Host): Output {
  /** The tmux plugin checks the pid once the pane runs another command than this, and so notices a killed agent. */
  const bind = [
    ...setOptions(pane, { '@dirigo_pid': pid }),
    ['set-option', '-pqF', '-t', pane, '@dirigo_command', '#{pane_current_command}'],
  ];
  const release = setOptions(pane, { '@dirigo_pid': undefined, '@dirigo_command': undefined });
  let standing = false;

  return {
    async open() {
      // An agent that was killed here and started again runs the same command, so the plugin must be told to look.
      const sweep = 'run-shell -b "sh #{q:@dirigo_script} sweep"';
      if (pid) await host.tmux(['if-shell', '-F', '-t', pane, '#{&&:#{@dirigo_script},#{@dirigo_pid}}', sweep]);
    },
    async show(activity) {
      standing = activity !== undefined;
      const options = setOptions(pane, {
        '@dirigo_source': activity && source,
        '@dirigo_since': activity && Math.floor(host.clock.now() / 1000),
        '@dirigo_state': activity?.state,
        '@dirigo_seen': undefined,
      });
      await host.tmux(batch([...(activity && pid ? bind : release), ...options]));
    },
    async close(keep) {
      if (keep === 'outcome' && standing && pid) await host.tmux(batch(release));
    },
  };
}
