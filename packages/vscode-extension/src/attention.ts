// Which terminal the user is at. The API has no such fact: its active terminal stays so while the panel is hidden.
import { Disposable, TabInputTerminal, type Terminal, TextEditorSelectionChangeKind, window } from 'vscode';

const BY_USER = [TextEditorSelectionChangeKind.Keyboard, TextEditorSelectionChangeKind.Mouse];

export type Attention = ReturnType<typeof followAttention>;

export function followAttention(onChange: () => void) {
  let current: Terminal | undefined;
  let active = window.activeTerminal;
  let editorTab = window.tabGroups.activeTabGroup.activeTab;
  const versions = new WeakMap<object, number>();

  function moveTo(terminal: Terminal | undefined): void {
    if (terminal === current) return;
    current = terminal;
    onChange();
  }

  function arriveIfActive(terminal: Terminal): void {
    if (terminal === window.activeTerminal && window.state.focused) moveTo(terminal);
  }

  function onEditorTabs(): void {
    const { activeTab } = window.tabGroups.activeTabGroup;
    if (activeTab === editorTab) return;
    editorTab = activeTab;
    if (activeTab) moveTo(activeTab.input instanceof TabInputTerminal ? window.activeTerminal : undefined);
  }

  const listeners = Disposable.from(
    window.onDidChangeWindowState(onChange),
    window.onDidChangeActiveTerminal((terminal) => {
      // The first active terminal is new, or was restored by a reload, perhaps in a hidden panel.
      moveTo(active && terminal);
      active = terminal;
    }),
    window.onDidStartTerminalShellExecution(({ terminal }) => arriveIfActive(terminal)),
    // The editor asks for links when the pointer is over a line of a terminal.
    window.registerTerminalLinkProvider({
      provideTerminalLinks({ terminal }) {
        moveTo(terminal);
        return [];
      },
      handleTerminalLink() {},
    }),
    window.tabGroups.onDidChangeTabs(onEditorTabs),
    window.tabGroups.onDidChangeTabGroups(onEditorTabs),
    window.onDidChangeTextEditorSelection(({ kind }) => kind && BY_USER.includes(kind) && moveTo(undefined)),
    // The user has scrolled a file, or hidden the panel. An agent's edit moves the lines too, but changes the version.
    window.onDidChangeTextEditorVisibleRanges(({ textEditor: { document, viewColumn } }) => {
      const isEdit = (versions.get(document) ?? 1) !== document.version;
      versions.set(document, document.version);
      if (viewColumn && !isEdit) moveTo(undefined);
    }),
  );

  return {
    /** The terminal that the user was last at, unless they have turned to an editor since. */
    current: () => current,
    /** The same, while the window has the focus and the user has touched it lately. */
    lookedAt: () => (window.state.focused && window.state.active ? current : undefined),
    moveTo,
    arriveIfActive,
    dispose: () => listeners.dispose(),
  };
}
