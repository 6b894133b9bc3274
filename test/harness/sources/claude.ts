import { among } from '../drivers/driver.ts';
import { isOnly, type Sources } from './source.ts';

/** The recordings are of the hook module. test/e2e/sources.live.test.ts takes the sources of the command hooks away. */
export const sources: Sources = {
  all: [
    {
      title: "The hook module's events",
      gives: among('status', 'turn.start', 'turn.complete', 'command', 'limit-menu', 'review', 'ended', 'reset'),
      gaps: isOnly(
        "Claude Code's module runs only when it is given an event. Once it has loaded, the command hooks are silent and no follower runs.",
      ),
    },
    { title: 'The classic hooks, which managed settings can withhold', gives: among('failure', 'plan') },
    { title: "The conversation's last row", gives: among('refused', 'denied') },
  ],
};
