// The extension's package.json: https://code.visualstudio.com/api/references/extension-manifest
import type { State } from '@dirigo/protocol';
import own from '../package.json' with { type: 'json' };
import { HAS_NOTICE, NAME, PUBLISHER } from './identity.ts';

/** For dark themes, and for light ones if that differs. The default light theme's colour for warnings is a green. */
const COLOURS: Record<State, [dark: string, light?: string]> = {
  running: ['textLink.foreground'],
  waiting: ['#F0B93C', '#B45309'],
  completed: ['charts.green'],
  failed: ['list.errorForeground'],
  interrupted: ['descriptionForeground'],
};

const notifySetting = (event: string, isOn: boolean) => ({
  type: 'boolean',
  default: isOn,
  description: `Show a notification when an agent that you are not looking at ${event}.`,
});

/** The last three are the terminal's own uses of that key. */
const ESCAPE_IS_THE_AGENTS = [
  HAS_NOTICE,
  'notificationToastsVisible',
  'terminalFocus',
  '!terminalTextSelected',
  '!terminalFindVisible',
  '!terminalSuggestWidgetVisible',
];

export const MANIFEST = {
  name: NAME,
  publisher: PUBLISHER,
  displayName: 'Dirigo',
  description: own.description,
  version: own.version,
  license: own.license,
  categories: ['Other'],
  keywords: ['terminal', 'agent', 'claude code', 'codex', 'opencode'],
  // This version made the reading of a command's output a stable API.
  engines: { vscode: '^1.93.0' },
  main: './extension.js',
  files: ['extension.js', 'icon.svg', 'README.md', 'LICENSE'],
  // Under Remote SSH and WSL the terminals and the records are on the far side.
  extensionKind: ['workspace'],
  capabilities: { untrustedWorkspaces: { supported: true }, virtualWorkspaces: true },
  activationEvents: ['onStartupFinished', 'onTerminalShellIntegration:*'],
  contributes: {
    commands: [{ command: 'dirigo.next', category: 'Dirigo', title: 'Go to the Next Agent That Needs You' }],
    // A terminal keeps every key for its shell, except chords and keys with Command.
    keybindings: [
      { command: 'dirigo.next', key: 'ctrl+k a', mac: 'cmd+alt+a' },
      // While a notification shows, the editor takes Esc to close it, and the agent that it was meant for works on. A
      // terminal keeps a key that is bound to a command which it does not know.
      { command: 'dirigo.leaveKey', key: 'escape', when: ESCAPE_IS_THE_AGENTS.join(' && ') },
    ],
    viewsContainers: { activitybar: [{ id: 'dirigo', title: 'Agents', icon: 'icon.svg' }] },
    views: { dirigo: [{ id: 'dirigo.agents', name: 'Agents', icon: 'icon.svg' }] },
    viewsWelcome: [
      {
        view: 'dirigo.agents',
        contents: 'No agent is open. Start one in a terminal. If it does not show here, run "dirigo doctor" there.',
      },
    ],
    colors: Object.entries(COLOURS).map(([state, [dark, light = dark]]) => ({
      id: `dirigo.${state}`,
      description: `The colour of an agent whose state is ${state}.`,
      defaults: { dark, light, highContrast: dark, highContrastLight: light },
    })),
    configuration: {
      title: 'Dirigo',
      properties: {
        'dirigo.notify.waiting': notifySetting('starts to wait', true),
        'dirigo.notify.failed': notifySetting('fails', true),
        'dirigo.notify.completed': notifySetting('completes', false),
      },
    },
  },
};
