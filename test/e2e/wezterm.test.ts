import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { needs } from '../harness/needs.ts';
import { ROOT } from '../harness/paths.ts';

/** The part of WezTerm's API that the script uses. Tab 1 has a pane for each argument, and the first is zoomed. */
const HOST = `
local panes, format = {}, nil
for index, state in ipairs(arg) do
  panes[index] = { get_user_vars = function() return { dirigo_state = state } end }
end
package.loaded.wezterm = {
  on = function(_, handler) format = handler end,
  mux = { get_tab = function(id) return id == 1 and { panes = function() return panes end } or error('no such tab') end },
}
dofile(os.getenv('SCRIPT')).setup()
local zoomed = { title = 'api', user_vars = { dirigo_state = arg[1] } }
local tab = { tab_id = tonumber(os.getenv('TAB')), tab_index = 0, tab_title = '', active_pane = zoomed, panes = { zoomed } }
for _, part in ipairs(format(tab) or {}) do io.write(part.Text or '') end
`;

const titleOf = (tab: number, ...states: string[]) =>
  execFileSync('lua5.4', ['-', ...states], {
    input: HOST,
    env: { ...process.env, SCRIPT: join(ROOT, 'integrations/wezterm/dirigo.lua'), TAB: `${tab}` },
  }).toString();

describe.runIf(needs('lua5.4'))("WezTerm's script, in plain Lua", () => {
  test('shows the most urgent pane, also behind a zoom', () =>
    expect(titleOf(1, 'running', '', 'waiting')).toBe(' ◆ 1: api '));

  test("leaves WezTerm's own title to a tab with no agent, or one that has just closed", () =>
    expect([titleOf(1, ''), titleOf(2, 'running')]).toEqual(['', '']));
});
