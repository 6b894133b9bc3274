// The shapes are those of Gemini CLI 0.72.0. The recorded scenarios cover the ordinary order of events.
import { describe } from '@dirigo/reporter';
import { expect, test } from 'vitest';
import { MAIN_AGENT } from '../src/events.ts';
import { fold } from '../src/fold.ts';
import { readHook } from '../src/hooks.ts';
import { readLine } from '../src/transcript.ts';

const ignore = () => {};
const time = (ms) => new Date(ms).toISOString();
const hook = (ms, hook_event_name, more = {}) =>
  readHook(JSON.stringify({ hook_event_name, session_id: 'a', timestamp: time(ms), ...more }), ignore);
const line = (ms, type, content, more = {}) =>
  readLine(JSON.stringify({ id: 'b', timestamp: time(ms), type, content, ...more }), MAIN_AGENT, ms, ignore);
const prompt = (ms) => hook(ms, 'BeforeAgent');
const stop = (ms) => [...hook(ms, 'AfterAgent'), { type: 'stopped', at: ms }];
const shown = (...events) => describe(fold.activity(events.flat().reduce(fold.step, fold.initial)));

test('a turn whose transcript shows no answer ends with no mark, and never as completed', () => {
  expect(shown(prompt(1), stop(5))).toBe('cleared');
  expect(shown(prompt(1), line(2, 'gemini', 'Done.'), stop(3), prompt(4), stop(5))).toBe('cleared');
  const toolCalls = [{ name: 'read_file', status: 'scheduled' }];
  expect(shown(prompt(1), line(2, 'gemini', 'First'), line(2, 'gemini', 'First', { toolCalls }), stop(5))).toBe(
    'cleared',
  );
});

test('an Esc counts for its own turn, whether it is read before or after the hooks', () => {
  const esc = line(2, 'info', 'Request cancelled.');
  expect(shown(esc, prompt(1))).toBe('interrupted');
  expect(shown(prompt(1), line(2, 'gemini', 'Done.'), esc, stop(3))).toBe('interrupted');
  expect(shown(prompt(1), prompt(3), esc)).toBe('running');
});

test("an error that is not the model's neither ends a turn nor changes its outcome", () => {
  const error = (ms) => line(ms, 'error', 'Error during discovery for MCP server');
  expect(shown(prompt(1), error(2))).toBe('running');
  expect(shown(prompt(1), error(2), line(3, 'gemini', 'Done.'), stop(4), error(5))).toBe('completed');
});

test("a hook that blocks the prompt interrupts the turn, and one that blocks an answer's stop does not", () => {
  const blocked = line(3, 'warning', 'Agent execution blocked: Not that.');
  expect(shown(prompt(1), blocked)).toBe('interrupted');
  expect(shown(prompt(1), line(2, 'gemini', 'Done.'), blocked)).toBe('running');
});

test("the notice that the plugin's hook failed stands for that hook, and the notice of another's does not", () => {
  const failed = (ms, names, event) => line(ms, 'warning', `Hook(s) [${names}] failed for event ${event}. Press F12`);
  expect(shown(failed(1, 'lint, dirigo', 'BeforeAgent'))).toBe('running');
  expect(shown(prompt(1), failed(2, 'dirigo', 'Notification'))).toBe('waiting permission');
  expect(shown(prompt(1), failed(2, 'lint', 'Notification'))).toBe('running');
});

test("an answer that repeats a notice's words is an answer", () => {
  expect(shown(prompt(1), line(2, 'gemini', 'Request cancelled.'), stop(3))).toBe('completed');
});

test('events hold no text of a prompt, a command or an error', () => {
  const command = 'deploy --key SECRET';
  const events = [
    hook(1, 'BeforeAgent', { prompt: 'SECRET' }),
    line(2, 'gemini', 'SECRET', { toolCalls: [{ name: 'run_shell_command', status: 'scheduled', args: { command } }] }),
    hook(3, 'Notification', { notification_type: 'ToolPermission', details: { type: 'exec', command } }),
    line(4, 'error', '[API Error: SECRET]'),
  ];
  expect(events.flat()).toHaveLength(4);
  expect(JSON.stringify(events)).not.toContain('SECRET');
});

test.each(['', '{', 'null', '[]', '{"type":"info","timestamp":"2026-99","content":"Request cancelled."}'])(
  '%j gives no event',
  (text) => {
    expect(readLine(text, MAIN_AGENT, 0, ignore)).toEqual([]);
    expect(readHook(text, ignore)).toBeUndefined();
  },
);
