export { runFollower } from './follower.ts';
export type { Attachment, HandOver, Rules, Tab, Tabs } from './rules.ts';
export { type Batch, type Tail, tailFile } from './tail.ts';
export { watchFile } from './watch-file.ts';
