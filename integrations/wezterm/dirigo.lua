-- Dirigo's marks in WezTerm's tab bar. Copy this file next to wezterm.lua, and add there:
--
--   require('dirigo').setup()
--
-- WezTerm runs only the first format-tab-title handler. If you have one, put `mark(tab)` into its result instead.

local wezterm = require 'wezterm'

-- The most urgent first. The colours are those of your scheme.
local MARKS = {
  { state = 'waiting', text = '◆', colour = 'Yellow' },
  { state = 'running', text = '●', colour = 'Blue' },
  { state = 'failed', text = '✗', colour = 'Red' },
  { state = 'completed', text = '✓', colour = 'Green' },
  { state = 'interrupted', text = '■', colour = 'Grey' },
}

local M = {}

-- The entry of MARKS for the tab's most urgent pane, or nil.
function M.mark(tab)
  local states = {}
  for _, pane in ipairs(tab.panes) do
    states[pane.user_vars.dirigo_state or ''] = true
  end
  for _, mark in ipairs(MARKS) do
    if states[mark.state] then return mark end
  end
end

function M.setup()
  wezterm.on('format-tab-title', function(tab)
    local mark = M.mark(tab)
    if not mark then return nil end -- WezTerm's own title
    local title = tab.tab_title ~= '' and tab.tab_title or tab.active_pane.title
    return {
      { Foreground = { AnsiColor = mark.colour } },
      { Text = ' ' .. mark.text },
      'ResetAttributes',
      { Text = ' ' .. (tab.tab_index + 1) .. ': ' .. title .. ' ' },
    }
  end)
end

return M
