import { join } from 'node:path';
import { expect, test } from 'vitest';
import { ROOT } from '../../harness/paths.ts';
import { withSandbox } from '../../harness/sandbox.ts';
import { until } from '../../harness/until.ts';
import { bridged, openPeer } from './peer.ts';

test.each([
  ['allow_once', ['running', 'waiting', 'running', 'completed']],
  ['reject_once', ['running', 'waiting', 'interrupted']],
])('an ACP 2 agent whose permission is answered with %s shows %j', (kind, states) =>
  withSandbox(async (sandbox) => {
    const peer = openPeer(sandbox, bridged(['node', join(ROOT, 'packages/acp-adapter/test/v2-agent.js')]));
    await peer.request('initialize', { protocolVersion: 2, info: { name: 'test', version: '1' } });
    const { result } = await peer.prompt(await peer.newSession(), 'hello');
    expect(result).toEqual({ messageId: expect.any(String) });
    const request = await peer.asked();
    await until(() => peer.tab.states().includes('waiting'), 'waiting');
    peer.choose(request, kind);
    await until(() => peer.tab.states().includes(states.at(-1)), 'the outcome');
    expect(peer.tab.states()).toEqual(states);
    expect(peer.tab.packets[1]).toMatchObject({ source: 'second', reason: 'permission' });
  }),
);
