// What the tmux plugin and the list of agents use of the tmux outputs.
export type { AttachedTerminals } from './tmux-terminals.ts';
