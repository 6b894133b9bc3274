import { among } from '../drivers/driver.ts';
import type { Sources } from './source.ts';

/** The hook and the file both report a dialog, with one time. The first of the two is taken for the hook's. */
const isSecond = (event, before) => before.some(({ type, at }) => type === event.type && at === event.at);
/** A hook names the first session. The list is the first to have a later one. */
const isHook = (event, { before }) =>
  event.by === 'hook' ||
  (event.type === 'notified' && !isSecond(event, before)) ||
  (event.type === 'joined' && before.length === 0);
const isLine = among(
  ...['submitted', 'intercepted', 'began', 'replied', 'call-ended', 'ended', 'compacted'],
  ...['agent-began', 'agent-ended', 'asked', 'notified', 'answered'],
);

export const sources: Sources = {
  rules: () => import('../../../packages/copilot-plugin/src/rules.ts'),
  concludes: among('lost'),
  all: [
    { title: 'Hooks', gives: isHook },
    { title: '`events.jsonl`', gives: (event, context) => isLine(event) && !isHook(event, context) },
    {
      title: 'The list of open sessions',
      gives: (event, context) => among('joined', 'left', 'working')(event) && !isHook(event, context),
      isFound: ({ home }) => home,
    },
    { title: "The terminal's times", gives: () => false, isTerminal: true },
  ],
};
