import type { Agent, Host } from '../host.ts';
import type { Output } from './output.ts';

/** Pane options need no passthrough, and hold for hidden panes and detached sessions. */
export const tmuxOutput = (agent: Agent, host: Host): Output => ({
  async show(activity) {
    const pane = agent.env.TMUX_PANE;
    if (!pane) return;
    const options = {
      '@dirigo_source': agent.source,
      '@dirigo_since': Math.floor(host.clock.now() / 1000),
      '@dirigo_pid': agent.pid ?? '',
      '@dirigo_state': activity?.state,
    };
    const commands = Object.entries(options).map(([name, value]) =>
      activity ? ['set-option', '-p', '-t', pane, name, `${value}`] : ['set-option', '-pu', '-t', pane, name],
    );
    await host.tmux(commands.flatMap((command) => [';', ...command]).slice(1));
  },
});
