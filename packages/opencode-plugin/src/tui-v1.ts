import { guard } from '@dirigo/reporter';
import type { TuiPluginApi } from '@opencode-ai/plugin/tui';
import type { SessionEvent } from './events.ts';
import { READERS } from './events-v1.ts';
import { log, type Tab } from './tab.ts';
import { createWindow } from './window.ts';

/** Feeds the tab from a window of OpenCode 1.x, which ends the subscriptions by itself. */
export function followV1({ event, route, slots, state }: TuiPluginApi, tab: Tab): void {
  const window = createWindow(
    {
      shown() {
        const { current } = route;
        return current.name === 'session' ? (current.params?.sessionID as string) : undefined;
      },
      parentOf: (id) => state.session.get(id)?.parentID,
      family: (root) => [root],
      isBusy: (id) => (state.session.status(id)?.type ?? 'idle') !== 'idle',
      asked: (id) => [
        ...state.session.permission(id).map(READERS['permission.asked']),
        ...state.session.question(id).map(READERS['question.asked']),
      ],
    },
    tab.feed,
  );
  /** In auto mode the TUI answers a permission without listing it. */
  function withAuto(read: SessionEvent | undefined): SessionEvent | undefined {
    if (read?.type !== 'asked' || read.dialog !== 'permission') return read;
    return state.session.permission(read.session).some(({ id }) => id === read.id) ? read : { ...read, auto: true };
  }
  for (const type of Object.keys(READERS) as (keyof typeof READERS)[]) {
    event.on(type, (sent) => void guard(log, () => window.receive(withAuto(READERS[type](sent.properties)))));
  }
  // No event reports `/new`. A slot that draws nothing is run again whenever what it read changes.
  slots.register({ slots: { app: () => window.look } });
}
