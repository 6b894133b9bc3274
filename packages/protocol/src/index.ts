export { encode, wrapForTmux } from './encode.ts';
export { type Mark, mostUrgent, TAB_ORDER } from './mark.ts';
export {
  type Packet,
  PROTOCOL,
  packetSchema,
  REASONS,
  type Reason,
  STATES,
  type State,
  sourceSchema,
  VERSION,
} from './packet.ts';
export { createScanner, type Scanner, type ScannerHandlers } from './scanner.ts';
export { type Change, createTracker, type Tracker, type TrackerEvent } from './tracker.ts';
export { createXtermAddon, type XtermAddon } from './xterm-addon.ts';
