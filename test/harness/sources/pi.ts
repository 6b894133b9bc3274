import { among } from '../drivers/driver.ts';
import { isOnly, type Sources } from './source.ts';

const isTurn = among('started', 'requested', 'responded', 'tool', 'settled', 'opened', 'closed', 'subagent');
const isCommand = among('compacting', 'compacted', 'shell', 'reset');
const isPolled = (event, { scenario }) =>
  event.type === 'shell-ended' || (event.type === 'compacted' && /tree|branch/.test(scenario));

export const sources: Sources = {
  all: [
    {
      title: "The extension's events",
      gives: (event, context) => (isTurn(event) || isCommand(event)) && !isPolled(event, context),
      gaps: isOnly("pi's extension runs only when it is given an event, and has no process of its own beside it."),
    },
    {
      title: 'The status of `pi-subagents`',
      gives: among('background'),
      gaps: [
        {
          why: 'pi knows nothing of the runs of `pi-subagents`, so only that package can say that one has ended.',
          has: ({ scenario }) => /^async-|^subagent-outlives$/.test(scenario),
        },
      ],
    },
    {
      title: "The session's last entry",
      gives: isPolled,
      gaps: [
        {
          why: 'pi has no event for the end of a `!` command, or for every end of a summary in `/tree`.',
          has: ({ events }) => events.some(among('shell', 'compacting')),
        },
      ],
    },
  ],
};
