import { CODEX } from './codex.ts';

const NAMES = ['mcp-form', 'mcp-approval', 'start-dialog', 'declined-plan', 'tabs-together'];

/** These are played again where Dirigo reads the CLI's own OSC 7501, which closes the gaps that hooks leave. */
export const READ = CODEX.filter(({ name }) => NAMES.includes(name)).map((scenario) => ({
  ...scenario,
  title: `${scenario.title}: in tmux, and under \`dirigo run\``,
  gaps: undefined,
}));
