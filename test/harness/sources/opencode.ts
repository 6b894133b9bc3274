import { among } from '../drivers/driver.ts';
import { isOnly, type Sources } from './source.ts';

export const sources: Sources = {
  all: [
    {
      title: "The server's events",
      gives: among('busy', 'retry', 'message', 'stopping', 'idle', 'asked', 'answered', 'subagent', 'gone'),
      gaps: isOnly("The plugin has one source of turns. The TUI's own state is built from the same events."),
    },
    { title: "The TUI's route and state", gives: among('reset', 'form') },
  ],
};
