export { cliOf, isConnection, isMultiplexer, isPrompt, opensIdle, SHELLS } from './commands.ts';
export { createReceiver, isExitReport, isFromDirigo, mostUrgent, type Shown } from './receiver.ts';
