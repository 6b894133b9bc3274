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

-- Returns the entry of MARKS for the tab's most urgent pane, or nil.
function M.mark(tab)
  local states = {}
  -- While a pane is zoomed, `tab.panes` holds only that one. The multiplexer lists all, unless the tab has just closed.
  local found, whole_tab = pcall(wezterm.mux.get_tab, tab.tab_id)
  for _, pane in ipairs(found and whole_tab and whole_tab:panes() or {}) do
    states[pane:get_user_vars().dirigo_state or ''] = true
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
