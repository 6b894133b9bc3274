// What the tmux plugin and the list of agents use of the tmux outputs.
export { programStatusOf } from './program-status.ts';
export { type Client, listClients, NOTIFIES } from './tmux-clients.ts';
export { batch, script } from './tmux-commands.ts';
export { editorOf, MARKS, type PaneMark, parseMarks, seeMark } from './tmux-marks.ts';
export { parseSent, type Sent, storeSent } from './tmux-sent.ts';
export { type AttachedTerminals, outputsOfClient } from './tmux-terminals.ts';
