// The entry that runs in the editor's extension host, on the machine where the terminals are.
import { compareAgents, followAgents, goTo, markSeen, nextAgent, type WindowRequest } from '@dirigo/agents';
import { VERSION } from '@dirigo/protocol';
import { type Descriptor, guard } from '@dirigo/reporter';
import { createLog } from '@dirigo/reporter/node';
import { commands, type ExtensionContext, window } from 'vscode';
import { followAttached } from './attached.ts';
import { followAttention } from './attention.ts';
import { titleOf } from './describe.ts';
import { drawMarks } from './marks.ts';
import { notify } from './notices.ts';
import { followsKey, isUnseen, markOf, movesOf, type Row, rowsOf } from './rows.ts';
import { listen } from './socket.ts';
import { followTabs, type Tab } from './tabs.ts';
import { drawView } from './view.ts';
import { asNotice } from './words.ts';

/** The bundler fills this in, because the extension cannot import the list of CLIs. */
declare const DIRIGO_CLIS: Pick<Descriptor, 'name' | 'ownStatus'>[];

let closeTabs: (() => Promise<void>) | undefined;

export function activate({ subscriptions, environmentVariableCollection: variables }: ExtensionContext): void {
  // Dirigo's plugins do not run on Windows itself. In a WSL window this code runs on the Linux side.
  if (process.platform === 'win32') return;
  variables.description = 'Asks coding agents to report their state to the Dirigo extension.';
  variables.replace('LC_DIRIGO_ACTIVITY', `${VERSION}`);

  const log = createLog(process.env.DIRIGO_LOG, `vscode[${process.pid}]`);
  const clis = DIRIGO_CLIS.map((cli) => ({ ...cli, traitsOf: () => ({}) }) as unknown as Descriptor);
  const list = followAgents(refresh);
  const tabs = followTabs(clis, log, refresh);
  const attached = followAttached(refresh);
  const attention = followAttention(refresh);
  const [marks, view] = [drawMarks(), drawView()];
  let rows: Row<Tab>[] = list.agents();
  let lastStop: Row<Tab> | undefined;
  let isDue = false;

  /** Several changes that come together are drawn once. */
  function refresh(): void {
    if (isDue) return;
    isDue = true;
    queueMicrotask(() => {
      isDue = false;
      void guard(log, draw);
    });
  }

  function draw(): void {
    const agents = list.agents();
    tabs.takeList(agents);
    void guard(log, () => attached.renew(tabs.all().length > 0 ? agents : []));
    const next = rowsOf(agents, tabs.all());
    const moves = movesOf(rows, next);
    for (const { agent } of moves.filter(followsKey)) if (agent.tab) attention.arriveIfActive(agent.tab.terminal);

    const lookedAt = tabs.all().find(({ terminal }) => terminal === attention.lookedAt());
    const isLookedAt = ({ tab }: Row<Tab>) => tab !== undefined && tab === lookedAt;
    const justSeen = next.filter((row) => isLookedAt(row) && isUnseen(row));
    lookedAt?.output?.see();
    void guard(log, () => markSeen(justSeen));
    rows = next.map((row) => (justSeen.includes(row) ? { ...row, seen: true } : row));

    function markOn(tab: Tab) {
      const listed = [...rows.filter((row) => row.tab === tab), ...attached.agentsOn(tab.tty, rows)];
      const unlisted = tab.output?.passedOn().filter(({ source }) => !listed.some((row) => row.source === source));
      return markOf([...listed, ...(unlisted ?? [])], tab.terminal === attention.current());
    }
    marks.show(new Map(tabs.all().map((tab) => [tab.terminal, markOn(tab)])));
    view.show(rows);
    for (const move of moves) if (!isLookedAt(move.agent)) void guard(log, () => notify(move));
  }

  function showTab({ terminal }: Tab): void {
    terminal.show();
    attention.moveTo(terminal);
  }

  async function show(row: Row<Tab> | undefined, otherwise: string): Promise<void> {
    if (row?.tab) return showTab(row.tab);
    const problem = row ? await goTo(row) : otherwise;
    if (problem) void window.showInformationMessage(asNotice(problem));
  }

  function showNext(): Promise<void> {
    const isHere = ({ tab }: Row<Tab>) => tab !== undefined && tab.terminal === attention.current();
    const last = lastStop?.state ? { ...lastStop, state: lastStop.state } : undefined;
    lastStop = nextAgent(rows.filter(({ tty }) => tty).sort(compareAgents), last, isHere);
    return show(lastStop, 'No agent is waiting.');
  }

  async function answer({ tty, show }: WindowRequest) {
    const tab = tty ? tabs.all().find((one) => one.tty === tty) : undefined;
    if (tab && show) {
      showTab(tab);
      // A browser and an older editor lack this command.
      await commands.executeCommand('workbench.action.focusWindow').then(undefined, () => {});
    }
    const terminal = tab && { title: titleOf(tab), hasShellIntegration: tab.terminal.shellIntegration !== undefined };
    return { isFocused: window.state.focused, terminal };
  }

  subscriptions.push(
    { dispose: list.stop },
    attention,
    marks,
    view,
    listen(answer, log),
    commands.registerCommand('dirigo.next', showNext),
    commands.registerCommand('dirigo.leaveKey', () => {}),
    commands.registerCommand('dirigo.show', (id) =>
      show(
        rows.find((row) => row.id === id),
        'That agent has exited.',
      ),
    ),
  );
  closeTabs = tabs.close;
  refresh();
}

export const deactivate = (): Promise<void> | undefined => closeTabs?.();
