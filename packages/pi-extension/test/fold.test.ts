import { describe as describeActivity } from '@dirigo/reporter';
import { expect, test } from 'vitest';
import { READERS } from '../src/events.ts';
import { fold } from '../src/fold.ts';

function stateAfter(message, leaf = 'message') {
  const context = { sessionManager: { getLeafEntry: () => ({ type: leaf }) } };
  const turn = { agent_start: {}, message_end: { message: { role: 'assistant', ...message } }, agent_settled: {} };
  const events = Object.entries(turn).map(([name, payload]) => READERS[name](payload, context));
  return describeActivity(fold.activity(events.reduce(fold.step, fold.initial)));
}

test.each([
  ['401: {"message":"no"}', 'failed auth'],
  ['429 {"type":"error"}', 'failed rate_limit'],
  ['OpenAI API error (429): slow down', 'failed rate_limit'],
  ['The file has 401 lines', 'failed error'],
  [undefined, 'failed error'],
])('the error %j gives %s', (errorMessage, state) => {
  expect(stateAfter({ stopReason: 'error', errorMessage })).toBe(state);
});

test('an answer that the token limit cut off is a failure, also when pi found nothing to compact', () => {
  expect(stateAfter({ stopReason: 'length' })).toBe('failed error');
  expect(stateAfter({ stopReason: 'length' }, 'context_edit')).toBe('failed error');
});

test('a context overflow with nothing to compact is not taken for a cancelled retry', () => {
  expect(stateAfter({ stopReason: 'error', errorMessage: '400 prompt is too long' }, 'context_edit')).toBe(
    'failed error',
  );
});
