import { expect, test } from 'vitest';
import { createTranscript } from '../src/grok/transcript.ts';

test('only the newest 1000 tool calls that never finish are remembered', () => {
  const events = [];
  const { add } = createTranscript((event) => events.push(event));
  for (let n = 0; n <= 1000; n++) add({ sessionUpdate: 'tool_call', toolCallId: `t${n}`, title: 'Read' });
  for (const toolCallId of ['t1', 't0']) add({ sessionUpdate: 'tool_call_update', toolCallId });
  expect(events.slice(-2).map(({ call }) => call.title)).toEqual(['Read', '']);
});
