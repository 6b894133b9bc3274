import { among } from '../drivers/driver.ts';
import { NO_HOOKS_EITHER, type Sources } from './source.ts';

export const sources: Sources = {
  rules: () => import('../../../packages/codex-hooks/src/rules.ts'),
  all: [
    { title: 'Hooks', gives: among('joined', 'left', 'prompted', 'asked', 'used', 'stopped', 'interrupted') },
    {
      title: 'The rollouts',
      gives: among('started', 'configured', 'planned', 'compacted', 'called', 'returned', 'ended', 'broken'),
      isFound: ({ threads }, _, event) => threads.some(({ thread, file }) => thread === event.thread && file),
      gaps: [
        {
          why: 'No hook of Codex fires for a failure, and its TUI draws no timer for a subagent or for a thread that it has left.',
          has: ({ scenario }) => scenario === 'subagent-fails' || scenario === 'new-thread',
        },
        NO_HOOKS_EITHER,
      ],
    },
    { title: 'The lock and marker files', gives: among('switched') },
    // A recorded `lost` is a daemon that died.
    { title: 'Process look-ups', gives: among('approved', 'lost') },
    {
      title: "The terminal's times",
      gives: among('plan-seen'),
      isTerminal: true,
      gaps: [
        {
          why: "Declining Codex's plan leaves no trace but the key press.",
          has: ({ events }) => events.some(among('plan-seen')),
        },
      ],
    },
  ],
};
