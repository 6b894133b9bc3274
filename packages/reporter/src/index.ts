export type { Activity, Dialog, Failure, Fold, Outcome } from './activity.ts';
export { derive, describe, failureOfStatus, isOutcome } from './activity.ts';
export type { Agent, Clock, Env, Host, Log } from './host.ts';
export { logLine } from './log-line.ts';
export { chooseOutputs } from './outputs/choose.ts';
export { packetOf } from './outputs/packet.ts';
export { announcementOf, paneOf } from './outputs/terminals.ts';
export { connect, createReporter, type Reporter } from './reporter.ts';
export { createSettler } from './settle.ts';
