export { type AgentExit, type BridgeOptions, bridge } from './bridge/bridge.ts';
export { GrokError } from './grok/error.ts';
export { createGrokSession } from './grok/session.ts';
export { grokSignInStatus, type SignInStatus } from './grok/sign-in.ts';
export type * from './grok/types.ts';
