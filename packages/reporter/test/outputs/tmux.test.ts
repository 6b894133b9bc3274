import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { withReport } from '../../src/outputs/tmux.ts';
import { editorOf, parseMarks } from '../../src/outputs/tmux-marks.ts';
import { parseSent, storeSent } from '../../src/outputs/tmux-sent.ts';
import { open } from './fake-host.ts';

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

const MARKS = '<w waiting a.b 10 42 question><c completed make 20  ><s failed lint 5  rate_limit>';
const report = (source, state) => withReport(parseMarks(MARKS), { source }, { state }, 99_000);

test('looking at a pane marks all its outcomes as seen, and no other state', () => {
  expect(parseMarks(MARKS).map(({ seen }) => seen)).toEqual([false, false, true]);
  expect(parseMarks(`1${MARKS}`).map(({ seen }) => seen)).toEqual([false, true, true]);
});

test('a state that goes on keeps its start and is no news, but a repeated outcome is', () => {
  expect(report('a.b', 'waiting')).toMatchObject({ marks: [{}, {}, { source: 'a.b', since: 10 }], news: undefined });
  expect(report('lint', 'failed').news).toEqual({ state: 'failed', source: 'lint', since: 99 });
});

test("an edit that another source has overtaken is made again from that one's marks, most urgent first", async () => {
  const tmux = vi.fn().mockResolvedValueOnce(`%3:${MARKS}\n`).mockResolvedValue('stored\n');
  await editorOf(tmux, '%3')((marks) => withReport(marks, { source: 'new' }, { state: 'interrupted' }, 99_000));
  expect(tmux).toHaveBeenCalledTimes(2);
  expect(tmux.mock.lastCall[0][4]).toContain(MARKS.replace('<s', '<i interrupted new 99  ><s'));
});

test('an edit ends when its pane has closed, and tmux answers for another', async () => {
  const tmux = vi.fn().mockResolvedValue(`%1:${MARKS}\n`);
  await editorOf(tmux, '%3')((marks) => ({ marks }));
  expect(tmux).toHaveBeenCalledTimes(1);
});

test.each([
  ['fails', () => Promise.reject(new Error('killed'))],
  ['prints nothing', () => ''],
])('a state is sent again when tmux %s at its time limit', async (_, timeOut) => {
  const stalled = () => new Promise((resolve) => setTimeout(resolve, 2000)).then(timeOut);
  const tmux = vi.fn().mockImplementationOnce(stalled).mockResolvedValue('stored\n');
  const { show } = open({ TMUX: '/tmp/tmux,1,0', TMUX_PANE: '%3', DIRIGO_OUTPUTS: 'tmux' }, { tmux });
  await show('waiting');
  await vi.advanceTimersByTimeAsync(60_000);
  expect(tmux.mock.calls.map(([args]) => args.join(' ').includes('<w waiting'))).toEqual([true, true]);
});

test('a note of what was sent keeps any message, and one that cannot be read is left out', () => {
  const sent = { activity: { state: 'failed', message: `'#{a}, 設定` }, terminals: [] };
  const [, , , text] = storeSent('name', sent);
  const options = `@dirigo_sent_3_a.b ${text}\n@dirigo_sent_4_old "a b"\n@dirigo_sent_5_torn ${text.slice(3)}\n`;
  expect(parseSent(options)).toMatchObject([{ pane: '%3', source: 'a.b', sent }]);
});
