import { afterEach, expect, test, vi } from 'vitest';
import { bannerOf, deservesBanner, marksOf, marksProblem, nameOf } from '../src/index.ts';
import { notifiersOf } from '../src/notify.ts';

afterEach(() => vi.unstubAllEnvs());

test.each([
  ['✳ Fix the login', 'Fix the login'],
  ['◆ ◐ Fix the login', 'Fix the login'],
  ['⠋ shop', 'shop'],
  ['[ ! ] Action Required | Fix it | shop', 'Fix it | shop'],
  ['⚠️ Action Required - Fix it - grok', 'Fix it - grok'],
  ['⚠ Action Required - ⠸ - Work… - Fix it - grok', 'Fix it - grok'],
  ['⠋ - Waiting for response… - grok', 'grok'],
  ['⠋ Fix it - now - shop', 'Fix it - now - shop'],
  ['[waiting] ✦  Working… (shop)', 'Working… (shop)'],
  ['🔶 設定', '設定'],
  ['~/shop', '~/shop'],
  ['.dotfiles', '.dotfiles'],
  ['#12 (draft)', '#12 (draft)'],
  ['π - shop', 'π - shop'],
  ['⠋', undefined],
  ['', undefined],
  ['x'.repeat(5000), 'x'.repeat(200)],
])('the name in a title, case %#', (title, name) => expect(nameOf(title)).toBe(name));

test("the user's own mark is not part of a name", () => {
  vi.stubEnv('DIRIGO_MARKS', 'run,ask,ok,no,off');
  expect([nameOf('ask ✳ Fix it'), nameOf('asked')]).toEqual(['Fix it', 'asked']);
});

test('DIRIGO_MARKS takes five marks in the order of the manual, and anything else gives the usual ones and a complaint', () => {
  const given = { DIRIGO_MARKS: 'a, b,c,d,e\x07' };
  expect(marksOf(given)).toEqual({ running: 'a', waiting: 'b', completed: 'c', failed: 'd', interrupted: 'e?' });
  expect([marksProblem(given), marksProblem({})]).toEqual([undefined, undefined]);
  for (const DIRIGO_MARKS of ['emojis', 'a,b', 'a,b,,d,e']) {
    expect([marksOf({ DIRIGO_MARKS }), marksProblem({ DIRIGO_MARKS })]).toEqual([marksOf({}), expect.any(String)]);
  }
});

test('a banner says which agent it is, with no control character', () => {
  const agent = {
    source: 'codex',
    state: 'waiting',
    place: 'shop:2 api',
    name: 'Fix\x1b it',
    branch: 'pay',
    cwd: '/x',
  };
  expect(bannerOf(agent)).toEqual({ title: 'codex is waiting in shop:2 api', body: 'Fix? it (pay, /x)' });
  expect(bannerOf({ source: 'pi', state: 'failed' })).toEqual({ title: 'pi failed', body: '' });
});

test('an interrupt, a clear and a second dialog in a row get no banner', () => {
  const after = (before) =>
    ['running', 'waiting', 'completed', 'failed', 'interrupted', null].filter((state) =>
      deservesBanner({ state }, { state: before }),
    );
  expect([after('running'), after('waiting')]).toEqual([
    ['waiting', 'completed', 'failed'],
    ['completed', 'failed'],
  ]);
});

test('each notifier gets names as text, and a click on macOS runs a quoted command', () => {
  const [withAction, without] = notifiersOf('linux', { title: '-u', body: '<b>\\n&' }, []);
  for (const command of [withAction, without]) expect(command.slice(-3)).toEqual(['--', '-u', '&lt;b&gt;\\\\n&amp;']);
  expect(without.join(' ')).not.toContain('action');
  const [notifier, osascript] = notifiersOf('darwin', { title: '-e', body: '[" & x' }, ["/it's/node", 'jump']);
  expect(notifier).toEqual([
    'terminal-notifier',
    '-title',
    '\\-e',
    '-message',
    '\\[" & x',
    '-execute',
    `'/it'\\''s/node' 'jump'`,
  ]);
  expect(osascript.slice(-3)).toEqual(['--', '-e', '[" & x']);
});
