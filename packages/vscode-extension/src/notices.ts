import { askWindows, isInView } from '@dirigo/agents';
import { commands, window, workspace } from 'vscode';
import { describeRows } from './describe.ts';
import { HAS_NOTICE } from './identity.ts';
import { isNews, type Move, type Row } from './rows.ts';
import type { Tab } from './tabs.ts';
import { noticeOf } from './words.ts';

let openNotices = 0;

function countNotices(change: number): void {
  openNotices += change;
  void commands.executeCommand('setContext', HAS_NOTICE, openNotices > 0);
}

/** One window tells: the one with the focus, or while none has it, the agent's own. */
async function isOursToTell(agent: Row<Tab>): Promise<boolean> {
  if (window.state.focused) return !(await isInView(agent));
  return agent.tab !== undefined && !(await askWindows({})).some(({ isFocused }) => isFocused);
}

/** Tells the user of an agent that they are not looking at, if its move is news. */
export async function notify(move: Move<Row<Tab>>): Promise<void> {
  const { agent } = move;
  const states = workspace.getConfiguration('dirigo.notify');
  if (!isNews(move, (state) => states.get(state) === true) || !(await isOursToTell(agent))) return;
  const [described = agent] = await describeRows([agent]);
  // An error's notification would stay on the screen until it is closed, long after the agent has gone on.
  const show = agent.state === 'completed' ? window.showInformationMessage : window.showWarningMessage;
  countNotices(1);
  const choice = await show(noticeOf(described), 'Show');
  countNotices(-1);
  if (choice) await commands.executeCommand('dirigo.show', agent.id);
}
