// An ACP 2 agent built on the SDK. It is in this package so that it can import the SDK.
// Each turn asks for a permission. It completes when that is allowed, and is cancelled otherwise.
import { Readable, Writable } from 'node:stream';
import { setTimeout as sleep } from 'node:timers/promises';
import { agent, ndJsonStream, PROTOCOL_VERSION } from '@agentclientprotocol/sdk/experimental/v2';

/** This is long enough for the bridge to show a wrong state. */
const WORK_MS = 400;
const options = [
  { optionId: 'yes', name: 'Yes', kind: 'allow_once' },
  { optionId: 'no', name: 'No', kind: 'reject_once' },
];

async function runTurn(client, sessionId) {
  const report = (state, stopReason) =>
    client.notify('session/update', { sessionId, update: { sessionUpdate: 'state_update', state, stopReason } });
  await report('running');
  await sleep(WORK_MS);
  await report('requires_action');
  const { outcome } = await client.request('session/request_permission', { sessionId, title: 'Allow?', options });
  await report('running');
  await sleep(WORK_MS);
  await report('idle', outcome.optionId === 'yes' ? 'end_turn' : 'cancelled');
}

agent({ name: 'second' })
  .onRequest('initialize', () => ({ protocolVersion: PROTOCOL_VERSION, info: { name: 'Second', version: '1' } }))
  .onRequest('session/new', () => ({ sessionId: 'a' }))
  .onRequest('session/prompt', ({ client, params }) => {
    void runTurn(client, params.sessionId);
    return { messageId: crypto.randomUUID() };
  })
  .connect(ndJsonStream(Writable.toWeb(process.stdout), Readable.toWeb(process.stdin)));
