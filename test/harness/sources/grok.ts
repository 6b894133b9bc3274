import { among } from '../drivers/driver.ts';
import type { Sources } from './source.ts';

const isTurnRow = among('loading', 'lost', 'requested', 'resolved', 'answered');

/** Several files give an end of the same form, so the events before it tell which one did. */
function fileOfEnd({ only, outcome }, earlier): string {
  const last = earlier.findLast(among('working', 'ended'));
  if (!only) return 'events';
  if (only.length === 1 && only[0] === 'hooks') return 'hooks';
  const isInterrupt = outcome?.state === 'interrupted';
  if (!only.includes('compaction')) return isInterrupt && last?.by === 'files' ? 'log' : 'updates';
  if (isInterrupt) return 'log';
  return last?.type === 'working' ? 'compactions' : 'updates';
}

function originOf(event, before): string | undefined {
  const earlier = before.filter(({ session }) => session === event.session);
  switch (event.type) {
    case 'joined':
    case 'located':
      return 'server';
    case 'left':
      return earlier.some(among('spawned')) ? 'updates' : 'server';
    case 'spawned':
      return 'updates';
    case 'erred':
    case 'looped':
      return 'log';
    case 'hooked':
    case 'notified':
      return 'hooks';
    case 'working':
      return { files: 'events', hooks: 'hooks', shell: 'updates', compaction: 'log' }[event.by];
    case 'ended':
      return fileOfEnd(event, earlier);
  }
  return isTurnRow(event) ? 'events' : undefined;
}

const from =
  (origin: string) =>
  (event, { before }) =>
    originOf(event, before) === origin;
/** A subagent's files are named by its parent's `spawned`, and the fold ignores any session that it was not told of. */
const isLocated = ({ sessions }) => sessions.some(({ folder }) => folder);
const isCompacting = ({ sessions }) => sessions.some(({ folder, turn }) => folder && turn?.by === 'compaction');

export const sources: Sources = {
  rules: () => import('../../../packages/grok-plugin/src/rules.ts'),
  all: [
    { title: 'The MCP server, with the list of sessions', gives: from('server') },
    { title: '`events.jsonl`', gives: from('events'), isFound: isLocated },
    { title: '`updates.jsonl`', gives: from('updates'), isFound: isLocated },
    { title: '`compaction_requests/`', gives: from('compactions'), isFound: isCompacting },
    {
      title: '`logs/unified.jsonl`',
      gives: from('log'),
      gaps: [
        {
          why: "Without Grok's start hooks, only its log says that a `/compact` has begun. If that fails, the mark of the turn before stays.",
          has: ({ scenario }) => scenario === 'compact-fails',
        },
      ],
    },
    { title: 'Hooks', gives: from('hooks') },
    { title: "The terminal's times", gives: () => false, isTerminal: true },
  ],
};
