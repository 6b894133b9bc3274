// The Agents view, and the counts in the status bar.
import { needsUser } from '@dirigo/agents';
import type { State } from '@dirigo/protocol';
import {
  Disposable,
  EventEmitter,
  StatusBarAlignment,
  ThemeColor,
  ThemeIcon,
  type TreeItem,
  TreeItemCollapsibleState,
  window,
} from 'vscode';
import { describeRows } from './describe.ts';
import type { Row } from './rows.ts';
import type { Tab } from './tabs.ts';
import { AGE_MS } from './timing.ts';
import { itemOf, summaryOf } from './words.ts';

/** The editor's icons that are nearest to the marks. */
const ICONS: Record<State, string> = {
  running: 'circle-filled',
  waiting: 'debug-breakpoint-log',
  completed: 'check',
  failed: 'close',
  interrupted: 'primitive-square',
};

type Item = TreeItem & { children?: Item[] };

function agentItem(row: Row<Tab>): Item {
  const { id, state, seen } = row;
  return {
    ...itemOf(row, Date.now()),
    id,
    iconPath: new ThemeIcon(
      state ? ICONS[state] : 'circle-outline',
      new ThemeColor(state && !seen ? `dirigo.${state}` : 'disabledForeground'),
    ),
    command: { command: 'dirigo.show', title: 'Show', arguments: [id] },
  };
}

function group(label: string, rows: Row<Tab>[]): Item[] {
  const collapsibleState = TreeItemCollapsibleState.Expanded;
  return rows.length > 0 ? [{ id: label, label, collapsibleState, children: rows.map(agentItem) }] : [];
}

export function drawView() {
  const changed = new EventEmitter<void>();
  let rows: Row<Tab>[] = [];
  let ageing: NodeJS.Timeout | undefined;

  /** The editor calls this only while the view is open, so a closed one asks neither git's files nor tmux. */
  async function getChildren(parent?: Item): Promise<Item[] | undefined> {
    if (parent) return parent.children;
    const described = await describeRows(rows);
    const [here, elsewhere] = [described.filter(({ tab }) => tab), described.filter(({ tab }) => !tab)];
    return [...group('This window', here), ...group('Elsewhere', elsewhere)];
  }

  const view = window.createTreeView<Item>('dirigo.agents', {
    treeDataProvider: { onDidChangeTreeData: changed.event, getChildren, getTreeItem: (item) => item },
  });
  const counts = window.createStatusBarItem('dirigo.counts', StatusBarAlignment.Left);
  Object.assign(counts, { name: 'Agents', command: 'dirigo.agents.focus' });

  function keepAges(): void {
    clearInterval(ageing);
    if (view.visible && rows.length > 0) ageing = setInterval(() => changed.fire(), AGE_MS);
  }

  const parts = Disposable.from(changed, view, counts, view.onDidChangeVisibility(keepAges));

  return {
    show(next: Row<Tab>[]): void {
      if (rows.length + next.length === 0) return;
      rows = next;
      const needy = rows.filter(needsUser).length;
      view.badge = { value: needy, tooltip: `${needy} ${needy === 1 ? 'agent needs' : 'agents need'} you` };
      changed.fire();
      keepAges();

      const { text, tooltip } = summaryOf(rows);
      const isWaiting = rows.some(({ state }) => state === 'waiting');
      const backgroundColor = isWaiting ? new ThemeColor('statusBarItem.warningBackground') : undefined;
      Object.assign(counts, { text, tooltip, backgroundColor, accessibilityInformation: { label: tooltip } });
      if (text) counts.show();
      else counts.hide();
    },
    dispose(): void {
      clearInterval(ageing);
      parts.dispose();
    },
  };
}
