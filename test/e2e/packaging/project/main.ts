import { createGrokSession } from '@dirigo/acp-adapter';
import { createTracker, encode, PROTOCOL, type State, VERSION } from '@dirigo/protocol';

const state: State = 'waiting';
const tracker = createTracker();
tracker.write(
  encode({ protocol: PROTOCOL, version: VERSION, source: 'test', operation: 'set', state, presentation: 'markOnly' }),
);
console.log(tracker.mark?.state);

// @ts-expect-error The types are real ones, not `any`.
tracker.mark?.state satisfies number | undefined;

const grok = createGrokSession();
console.log((await grok.prompt('Hello')).state);
await grok.close();
