export type Mode = 'tui' | 'headless' | 'leader' | 'acp';

/**
 * Tells from a Grok process's command line. That comes joined by spaces, so a prompt's words look like arguments:
 * `agent` counts only with its own subcommand, and with nothing but options before that.
 */
export function modeOf(command: string): Mode {
  const transport = / agent(?: -\S+(?: [^-]\S*)*?)* (leader|stdio|serve|headless)(?: -|$)/.exec(command);
  const headless = / (?:-[c]?p|--single|--print|--prompt-file|--prompt-json)[ =]/.exec(command);
  if (headless && (!transport || headless.index < transport.index)) return 'headless';
  if (!transport) return 'tui';
  return transport[1] === 'leader' ? 'leader' : 'acp';
}
