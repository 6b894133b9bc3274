export { readArguments } from './arguments.ts';
export { createLog } from './log.ts';
export { clock, openReporter, placeOf, tmuxOf } from './open-reporter.ts';
export { isAlive, type ProcessInfo, processes } from './processes.ts';
export { bootId, makeStatusFolder, recordsOf, statusFolder } from './records.ts';
export { openTerminal, type Terminal } from './terminal.ts';
