// This window's terminals: the device of each, and what its present command has reported.
import type { Agent } from '@dirigo/agents';
import { type Descriptor, guard, type Log } from '@dirigo/reporter';
import { clock, processes } from '@dirigo/reporter/node';
import { type Disposable, type Terminal, type TerminalShellExecutionStartEvent, window } from 'vscode';
import { watchWrites } from './held.ts';
import { type Output, readOutput } from './output.ts';
import { isIn, type TabFacts } from './rows.ts';

export interface Tab extends TabFacts {
  readonly terminal: Terminal;
  output?: Output;
  /** Asks the editor for the terminal's process, which changes when a task or a relaunch reuses the terminal. */
  renew(): Promise<void>;
}

function openTab(terminal: Terminal, onChange: () => void): Tab {
  let pid: number | undefined;
  let tty: string | undefined;
  const tab: Tab = {
    terminal,
    // On Linux the list itself can tell that a device was closed and opened again.
    ownsDeviceSince: process.platform === 'linux' ? 0 : Date.now(),
    get tty() {
      // A task's terminal stays open after its process, and another terminal may then get its device.
      if (!pid || pid < 0 || !processes.exists(pid)) return undefined;
      if (tty) return tty;
      const info = processes.get(pid);
      tty = info?.isLeader ? info.tty : undefined;
      return tty;
    },
    get corrections() {
      return tab.output?.corrections() ?? new Map();
    },
    async renew() {
      const next = await terminal.processId;
      if (next === pid) return;
      [pid, tty] = [next, undefined];
      onChange();
    },
  };
  void tab.renew();
  return tab;
}

/** The editor's stream keeps every chunk in an array until the command ends, which for an agent can be days. */
function release(stream: object, index: number, chunk: string): void {
  for (const kept of Object.values(stream)) if (Array.isArray(kept) && kept[index] === chunk) kept[index] = '';
}

export type Tabs = ReturnType<typeof followTabs>;

export function followTabs(clis: Descriptor[], log: Log, onChange: () => void) {
  const tabs = new Map<Terminal, Tab>();

  function tabOf(terminal: Terminal): Tab {
    const tab = tabs.get(terminal) ?? openTab(terminal, onChange);
    tabs.set(terminal, tab);
    return tab;
  }

  async function read({ terminal, execution }: TerminalShellExecutionStartEvent): Promise<void> {
    const [tab, stream] = [tabOf(terminal), execution.read()];
    async function look() {
      await tab.renew();
      const { tty } = tab;
      return { tty, foreground: tty ? await processes.inForeground(tty) : [] };
    }
    void tab.output?.close();
    const watch = (onWrite: () => void) => (tab.tty ? watchWrites(tab.tty, onWrite) : () => {});
    const hasKeyboard = () => window.state.focused && window.activeTerminal === terminal;
    const output = readOutput({ clock, log, clis, look, watch, hasKeyboard, onChange });
    tab.output = output;
    let index = 0;
    for await (const chunk of stream) {
      output.write(chunk);
      release(stream, index++, chunk);
    }
    output.end();
  }

  const listeners: Disposable[] = [
    window.onDidOpenTerminal(tabOf),
    window.onDidCloseTerminal((terminal) => {
      void tabs.get(terminal)?.output?.close();
      tabs.delete(terminal);
      onChange();
    }),
    window.onDidStartTerminalShellExecution((event) => guard(log, () => read(event))),
  ];
  for (const terminal of window.terminals) tabOf(terminal);

  return {
    all: (): Tab[] => [...tabs.values()],
    /** Tells each terminal's reader which of its sources have a record already. */
    takeList(agents: Agent[]): void {
      for (const tab of agents.length > 0 ? tabs.values() : []) {
        void tab.renew();
        tab.output?.yieldTo(agents.filter((agent) => isIn(agent, tab)));
      }
    },
    async close(): Promise<void> {
      for (const listener of listeners) listener.dispose();
      await Promise.all([...tabs.values()].map(({ output }) => output?.close()));
    },
  };
}
