import { guard } from '@dirigo/reporter';
import { READERS } from './events-v2.ts';
import { log, type Tab } from './tab.ts';
import { createWindow } from './window.ts';

/** The part of a 2.x TUI plugin's context that is used here. `@opencode-ai/plugin` describes only 1.x. */
export interface Context {
  data: {
    on(type: string, handler: (event: { data: unknown }) => void): () => void;
    location: { default(): unknown };
    session: {
      get(id: string): { parentID?: string; location?: unknown } | undefined;
      family(id: string): string[];
      status(id: string): 'idle' | 'running';
      permission: { list(id: string): unknown[] | undefined };
      form: { list(id: string, location?: unknown): object[] | undefined };
    };
  };
  ui: {
    router: { current(): { sessionID?: string } };
    slot(claim: { append: 'app'; render(): unknown }): () => void;
  };
}

/** An MCP server's form has this in place of a session. Each window in its folder shows it, even an idle one. */
const NO_SESSION = 'global';

/** Feeds the tab from a window of OpenCode 2.x, which ends the subscriptions by itself. */
export function followV2({ data, ui }: Context, tab: Tab): void {
  const { session } = data;
  const shown = () => ui.router.current().sessionID;
  const window = createWindow(
    {
      shown,
      parentOf: (id) => session.get(id)?.parentID,
      family: (root) => session.family(root),
      isBusy: (id) => session.status(id) === 'running',
      asked: (id) => [
        ...(session.permission.list(id) ?? []).map(READERS['permission.asked']),
        ...(session.form.list(id) ?? []).map((form) => READERS['form.created']({ form: { ...form, sessionID: id } })),
      ],
      hasForm() {
        const id = shown();
        return Boolean(session.form.list(NO_SESSION, id ? session.get(id)?.location : data.location.default())?.length);
      },
    },
    tab.feed,
  );
  for (const [type, read] of Object.entries(READERS))
    data.on(type, (event) => void guard(log, () => window.receive(read(event.data))));
  // No event reports `/new`. A slot that draws nothing is run again whenever what it read changes.
  ui.slot({ append: 'app', render: () => window.look });
}
