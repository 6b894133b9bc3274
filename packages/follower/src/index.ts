export { commandsOf, type Expected, holdsWords, pidsUnder } from './commands.ts';
export { runFollower } from './follower.ts';
export type { Attachment, Message, Rules, Tab, Tabs, Unplaced } from './rules.ts';
export { type Batch, tailFile } from './tail.ts';
export { TERMINAL_CLOCK_MS } from './timing.ts';
export { installedVersion } from './version.ts';
export { watchFile } from './watch-file.ts';
export { createSignaller } from './watchdog.ts';
