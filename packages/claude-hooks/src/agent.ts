import type { Agent } from '@dirigo/reporter';

export const SOURCE = 'claude';

/** Claude Code raises no banner when a turn ends. Its TUI sends OSC 7501 and 9;4 itself, and `-p` sends nothing. */
export const traitsOf = (headless: boolean): Pick<Agent, 'native' | 'wantsBanner'> => ({
  wantsBanner: true,
  native: headless ? [] : ['program-status', 'progress'],
});
