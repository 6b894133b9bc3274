// The terminals of macOS, through their AppleScript dictionaries. The tab is an argument, and never part of a script.
import { ask } from '../program.ts';
import { APPLESCRIPT_TIMEOUT_MS } from '../timing.ts';
import type { Reached, Tab, Terminal } from './terminal.ts';

const advice = 'Allow this in System Settings, Privacy & Security, Automation.';

async function tell(application: string, body: string, argument: string): Promise<Reached> {
  const script = `on run argv\ntell application id "${application}"\n${body}\nend tell\nend run`;
  const answer = (await ask('osascript', ['-e', script, '--', argument], {}, APPLESCRIPT_TIMEOUT_MS))?.trim();
  return answer === 'tab' || answer === 'window' ? answer : undefined;
}

const named = (program: string, name: string) => (tab: Tab) =>
  tab.env.TERM_PROGRAM === program ? `${name} ${tab.tty.replace('/dev/', '')}` : undefined;

const ITERM = `repeat with aWindow in windows
  repeat with aTab in tabs of aWindow
    repeat with aSession in sessions of aTab
      if tty of aSession is item 1 of argv then
        select aSession
        select aTab
        select aWindow
        activate
        return "tab"
      end if
    end repeat
  end repeat
end repeat`;

export const iterm: Terminal = {
  placeOf({ env }) {
    // It counts from 0, and is not updated when a tab is moved.
    const [, window, tab] = /^w(\d+)t(\d+)/.exec(env.ITERM_SESSION_ID ?? '') ?? [];
    return tab && `iTerm2 ${Number(window) + 1}:${Number(tab) + 1}`;
  },
  focus: ({ tty }) => tell('com.googlecode.iterm2', ITERM, tty),
  advice,
};

const TERMINAL = `repeat with aWindow in windows
  repeat with aTab in tabs of aWindow
    if tty of aTab is item 1 of argv then
      set selected of aTab to true
      set frontmost of aWindow to true
      activate
      return "tab"
    end if
  end repeat
end repeat`;

export const appleTerminal: Terminal = {
  placeOf: named('Apple_Terminal', 'Terminal'),
  focus: ({ tty }) => tell('com.apple.Terminal', TERMINAL, tty),
  advice,
};

/** Ghostty has AppleScript from 1.3, and a terminal has a `tty` only in later versions. */
const GHOSTTY = `activate
try
  repeat with aTerminal in terminals
    if tty of aTerminal is item 1 of argv then
      focus aTerminal
      return "tab"
    end if
  end repeat
end try
return "window"`;

export const ghostty: Terminal = {
  placeOf: named('ghostty', 'Ghostty'),
  focus: ({ tty }) => tell('com.mitchellh.ghostty', GHOSTTY, tty),
};
