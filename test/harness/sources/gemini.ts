import { LOOP_KEY, SUBAGENT_KEY } from '../../../packages/gemini-extension/src/events.ts';
import { among } from '../drivers/driver.ts';
import { NO_HOOKS_EITHER, type Sources } from './source.ts';

const isLoopDialog = ({ type, key }) => type === 'asked' && key === LOOP_KEY;
const isHookKind = (event) => among('located', 'reset', 'began', 'asked', 'stopping')(event) && !isLoopDialog(event);
/** Once the working folder is gone, the transcript's notice of each failed hook stands for that hook. */
const isNotice = ({ before, scenario }) => scenario === 'folder-removed' && before.some(among('began'));
const isProcess = ({ type, key }) => type === 'ran' && key !== LOOP_KEY && key !== SUBAGENT_KEY;
/** A notice of a failure always gives a reason. */
const isReport = ({ type, outcome }) => type === 'ended' && outcome.state === 'failed' && !outcome.reason;
const isLine = among(
  ...['spawned', 'called', 'ran', 'returned', 'replied', 'ended', 'blocked', 'compressed', 'looping', 'rewound'],
);

export const sources: Sources = {
  rules: () => import('../../../packages/gemini-extension/src/rules.ts'),
  concludes: (event) => event.type === 'stopped' || isLoopDialog(event),
  all: [
    { title: 'Hooks', gives: (event, context) => isHookKind(event) && !isNotice(context) },
    {
      title: 'The transcripts',
      gives: (event, context) =>
        isHookKind(event) ? isNotice(context) : isLine(event) && !isProcess(event) && !isReport(event),
      isFound: ({ session }, whole) => session && session.transcript === whole.session.transcript,
      gaps: [
        {
          why: 'No hook of Gemini CLI fires when the answer to a dialog ends the turn, and its TUI is as still at a dialog as at rest.',
          has: ({ states }) => states.at(-2) === 'waiting',
        },
        NO_HOOKS_EITHER,
      ],
    },
    { title: 'Process look-ups', gives: isProcess },
    { title: 'The error reports', gives: isReport, isFound: ({ session }) => session },
    { title: "The terminal's times", gives: () => false, isTerminal: true },
  ],
};
