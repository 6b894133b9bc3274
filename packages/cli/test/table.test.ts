import stringWidth from 'string-width';
import { afterEach, expect, test, vi } from 'vitest';
import { tableOf } from '../src/status/table.ts';

afterEach(() => vi.unstubAllEnvs());

const common = { source: 'claude', since: Date.now() - 90 * 60_000, cwd: '/srv/work/shop' };
const AGENTS = [
  { state: 'waiting', reason: 'permission', name: 'Move the payments to Stripe', branch: 'payments-stripe-migration' },
  { state: 'running', name: '設定画面のテストを直してから説明を書く', branch: 'main' },
  { state: null, source: 'opencode' },
].map((agent, index) => ({ ...common, place: `shop:0.${index} payments-stripe-migration`, ...agent }));

test('at 80 columns every column stays, shortened with an ellipsis, and two panes of a window differ', () => {
  expect(tableOf(AGENTS, 80)).toMatchInlineSnapshot(`
    [
      "  STATE    FOR  CLI       NAME                BRANCH        FOLDER  WHERE",
      "◆ waiting  1h   claude    Move the payments…  paymen…ation  shop    shop:0.0 pa…",
      "● running  1h   claude    設定画面のテスト…   main          shop    shop:0.1 pa…",
      "  idle     1h   opencode  -                   -             shop    shop:0.2 pa…",
    ]
  `);
});

test('with room nothing is shortened, and a column that nobody has is left out', () => {
  expect(tableOf(AGENTS)[1]).toMatch(/\(permission\) .* Move the payments to Stripe .*\/srv\/work\/shop .*-migration$/);
  expect(tableOf([{ ...common, state: 'failed' }])[0]).toBe('  STATE   FOR  CLI     FOLDER');
});

test.each(['', 'emoji', 'run,?,ok,!!,-'])(
  'with the marks "%s", the columns line up and fit at every width',
  (marks) => {
    vi.stubEnv('DIRIGO_MARKS', marks);
    for (let width = 1; width < 160; width++) {
      const lines = tableOf(AGENTS, width);
      expect(Math.max(...lines.map((line) => stringWidth(line)))).toBeLessThanOrEqual(width);
      if (width < 70) continue;
      const starts = lines.map((line) => stringWidth(line.replace(/ {2}(WHERE|\S+:0\.\d.*)$/, '')));
      expect(new Set(starts).size, lines.join('\n')).toBe(1);
    }
  },
);
