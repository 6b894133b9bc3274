import { guard } from '@dirigo/reporter';
import type { SessionEvent } from './events.ts';
import { fold, subagentOf, turnOf } from './fold.ts';
import { log, type Tab } from './tab.ts';

/** What one TUI window knows. */
export interface View {
  /** The session on the screen. */
  shown(): string | undefined;
  parentOf(session: string): string | undefined;
  /** A conversation's sessions, as far as the window can list them. */
  family(root: string): string[];
  isBusy(session: string): boolean;
  /** Its open dialogs. */
  asked(session: string): (SessionEvent | undefined)[];
  /** Whether it shows a form that belongs to no session. */
  hasForm?(): boolean;
}

export interface Window {
  receive(event: SessionEvent | undefined): void;
  /** Reads the view. Inside a reactive computation, it is therefore called again whenever the view changes. */
  look(): void;
}

/**
 * A TUI plugin gets the events of every session of its server, other windows' too. This passes on only the conversation that is on
 * the screen, and any that the user left while it was running, until it is idle.
 */
export function createWindow(view: View, feed: Tab['feed']): Window {
  const followed = new Set<string>();
  let facts = fold.initial;
  let shown: string | undefined;

  function rootOf(session: string): string {
    const parent = subagentOf(facts, session)?.parent ?? view.parentOf(session);
    return parent ? rootOf(parent) : session;
  }

  function forgetIfIdle(root: string) {
    if (root !== shown && !facts.turns.some(({ session }) => rootOf(session) === root)) followed.delete(root);
  }

  function receive(event: SessionEvent | undefined) {
    if (!event || !followed.has(rootOf(event.type === 'subagent' ? event.parent : event.session))) return;
    const { type, session } = event;
    // A subagent that began before this window followed it.
    const parent = type === 'busy' && !subagentOf(facts, session) && view.parentOf(session);
    if (parent) facts = feed({ type: 'subagent', session, parent, awaited: false });
    facts = feed(event);
    if (type === 'idle' || type === 'gone') forgetIfIdle(session);
  }

  function read() {
    const session = view.shown();
    const root = session && rootOf(session);
    const sessions = root ? view.family(root) : [];
    const form = view.hasForm?.() ?? false;
    return { root, form, sessions: sessions.map((id) => ({ id, busy: view.isBusy(id), asked: view.asked(id) })) };
  }

  /** Reads what happened before the conversation was opened, or while the server was unreachable. */
  function catchUp() {
    const { root, form, sessions } = read();
    if (form !== Boolean(facts.form)) facts = feed({ type: 'form', open: form });
    if (root !== shown) {
      shown = root;
      for (const left of followed) forgetIfIdle(left);
      if (root) followed.add(root);
      facts = feed({ type: 'reset' });
    }
    for (const { id: session, busy, asked } of sessions) {
      if (busy !== Boolean(turnOf(facts, session))) receive({ type: busy ? 'busy' : 'gone', session });
      const known = turnOf(facts, session)?.dialogs.map(({ id }) => id);
      for (const event of asked) {
        if (known && event?.type === 'asked' && !known.includes(event.id)) receive(event);
      }
    }
  }

  return {
    receive,
    look() {
      guard(log, read);
      // The view may learn of an event just before the plugin does, and only the event says how a turn ended.
      queueMicrotask(() => guard(log, catchUp));
    },
  };
}
