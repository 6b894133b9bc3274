export { readArguments } from './arguments.ts';
export { onCtrlC } from './ctrl-c.ts';
export { createLog } from './log.ts';
export { clock, openReporter, placeOf, tmuxOf } from './open-reporter.ts';
export { ancestorsOf, bootId } from './origin.ts';
export { openOwnReporter } from './own-reporter.ts';
export { isAlive, type ProcessInfo, processes } from './processes.ts';
export { makeStatusFolder, readRecord, recordsOf, statusFolder } from './records.ts';
export { openTerminal, type Terminal } from './terminal.ts';
