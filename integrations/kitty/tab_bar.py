# Dirigo's marks in kitty's tab bar. Copy this file next to kitty.conf, and add there:
#
#   tab_bar_style custom
#   watcher tab_bar.py

from kitty.fast_data_types import get_boss
from kitty.tab_bar import draw_tab_with_powerline as draw_plain_tab  # or _fade, _separator, _slant

# The most urgent first. Each with its background, as RRGGBB.
MARKS = {
    'waiting': ('◆', 'ffaf00'),
    'running': ('●', '5f87ff'),
    'failed': ('✗', 'ff5f5f'),
    'completed': ('✓', '00af5f'),
    'interrupted': ('■', 'bcbcbc'),
}


def state_of(window):
    return getattr(window, 'user_vars', {}).get('dirigo_state')


def draw_tab(draw_data, screen, tab, *rest):
    states = {state_of(window) for window in get_boss().tab_for_id(tab.tab_id) or ()}
    for state, (mark, colour) in MARKS.items():
        if state in states:
            chip = f'{{fmt.bg._{colour}}}{{fmt.fg._000000}} {mark} {{fmt.fg.tab}}{{fmt.bg.tab}} '
            draw_data = draw_data._replace(
                title_template=chip + draw_data.title_template,
                active_title_template=chip + (draw_data.active_title_template or draw_data.title_template),
            )
            break
    return draw_plain_tab(draw_data, screen, tab, *rest)


# kitty does not redraw the bar when a variable changes.
def on_set_user_var(boss, window, data):
    if data['key'] == 'dirigo_state' and (tab := window.tabref()) is not None:
        tab.mark_tab_bar_dirty()


# A killed agent cannot clear its mark, but the shell's prompt coming back can.
def on_cmd_startstop(boss, window, data):
    if not data['is_start'] and state_of(window) in ('running', 'waiting'):
        window.set_user_var('dirigo_state', None)
