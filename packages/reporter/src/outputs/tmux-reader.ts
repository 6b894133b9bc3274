import type { Agent, Host } from '../host.ts';
import type { Output } from './output.ts';
import { packetOf } from './packet.ts';
import type { Queue } from './queue.ts';
import { patientTmux } from './tmux-commands.ts';

/** This format gives `read` for a pane whose output the tmux plugin reads. */
export const IS_READ = '#{?pane_pipe,#{?@dirigo_piped,read,},}';

/**
 * While the tmux plugin reads a pane's output, its reader combines the CLI's own OSC 7501 with the plugin's states, and
 * must be the only writer. Each state then goes to the pane as a packet, which tmux drops. Otherwise it goes to `direct`.
 */
export function tmuxReaderOutput(pane: string, agent: Agent, host: Host, direct: Queue): Output {
  const format = `${IS_READ} #{?#{m:* ${agent.source} *,#{@dirigo_marks}},marked,}`;
  const { ask, stop } = patientTmux(host);
  let showsDirectly = false;

  return {
    async show(activity) {
      // Where tmux cannot be run, the agent's record must still be kept.
      const answer = await ask(['display-message', '-p', '-t', pane, format]).catch(() => '');
      const isRead = answer.includes('read');
      // A reader that has stopped may have cleared the mark already, or left it for this plugin to clear.
      if (activity ? !isRead : showsDirectly || (!isRead && answer.includes('marked'))) direct.show(activity);
      showsDirectly = activity !== undefined && !isRead;
      if (isRead) await host.write(packetOf(agent, activity));
    },
    stop,
    close: direct.close,
  };
}
