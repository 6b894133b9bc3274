import { join } from 'node:path';
import { name, tested, title } from '../../../packages/claude-hooks/src/cli.ts';
import { fold } from '../../../packages/claude-hooks/src/fold.ts';
import { sources } from '../sources/claude.ts';
import { KEYS } from '../tab.ts';
import { sleep } from '../until.ts';
import { among, type Driver, REFUSE_PROMPT } from './driver.ts';

const API_KEY = 'sk-ant-mock-00000000000000000000';
const BLOCK_ONCE = `grep -q '"stop_hook_active":true' || echo '{"decision":"block","reason":"Go on."}'`;

const subagent = (prompt) => ({
  name: 'Agent',
  input: { description: 'Side job', prompt, subagent_type: 'general-purpose' },
});

export const claude = (version = tested.main): Driver => ({
  name,
  title,
  version,
  fold,
  sources,
  eventKinds: { ends: ({ status }) => status === 'idle', opens: among('status', 'turn.start') },
  npmPackage: '@anthropic-ai/claude-code',
  homeVariable: 'CLAUDE_CONFIG_DIR',
  inProcess: true,
  isQuick: true,
  command: ['claude'],
  headless: (prompt) => ['claude', '-p', prompt],
  resume: ['--continue'],

  configure({ home, project, model, write }, options = {}) {
    const { fewRetries, blockFirstStop, promptHook, subscription, untrusted, autoMode } = options;
    const folder = join(home, '.claude');
    write(join(folder, '.claude.json'), {
      hasCompletedOnboarding: true,
      theme: 'dark',
      customApiKeyResponses: { approved: [API_KEY.slice(-20)], rejected: [] },
      projects: { [project]: { hasTrustDialogAccepted: !untrusted } },
      // A user who has set another mode is offered auto mode once.
      ...(!autoMode && { hasSeenAutoDefaultNudge: true, hasResetAutoModeOptInForDefaultOffer: true }),
    });
    write(join(folder, 'settings.json'), {
      // In auto mode, which is the default, an ordinary command opens no dialog. The `auto-mode` scenarios play that.
      permissions: autoMode ? { ask: ['Bash(./deploy.sh)'] } : { defaultMode: 'default', allow: ['Bash(sh:*)'] },
      hooks: {
        ...(blockFirstStop && { Stop: [{ hooks: [{ type: 'command', command: BLOCK_ONCE }] }] }),
        ...(promptHook && { UserPromptSubmit: [{ hooks: [{ type: 'command', command: REFUSE_PROMPT }] }] }),
      },
    });
    return {
      CLAUDE_CONFIG_DIR: folder,
      ANTHROPIC_BASE_URL: model.url,
      ...(subscription ? { CLAUDE_CODE_OAUTH_TOKEN: 'mock' } : { ANTHROPIC_API_KEY: API_KEY }),
      DISABLE_AUTOUPDATER: '1',
      DISABLE_TELEMETRY: '1',
      CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: '1',
      CLAUDE_CODE_DISABLE_OFFICIAL_MARKETPLACE_AUTOINSTALL: '1',
      ...(fewRetries && { CLAUDE_CODE_MAX_RETRIES: '1' }),
    };
  },
  installCommands: (_, repo) => [
    ['claude', 'plugin', 'marketplace', 'add', repo],
    ['claude', 'plugin', 'install', 'dirigo@dirigo'],
  ],
  ready: (tab) => tab.sees(/for shortcuts|auto mode on/),

  cues: {
    busy: 'esc to interrupt',
    permission: 'Do you want to proceed',
    question: /enter to select/i,
    interrupted: 'Interrupted',
    denied: 'Interrupted',
    failed: /API Error|Invalid API key/,
    plan: /Exit plan mode\?|Ready to code\?/,
    compacted: 'Compacted',
  },

  tools: {
    guarded: (command) => ({ name: 'Bash', input: { command } }),
    allowed: (command) => ({ name: 'Bash', input: { command: `sh ${command}` } }),
    question: () => ({
      name: 'AskUserQuestion',
      input: {
        questions: [
          {
            question: 'Which colour?',
            header: 'Colour',
            multiSelect: false,
            options: ['Red', 'Blue'].map((label) => ({ label, description: label })),
          },
        ],
      },
    }),
    // The `Agent` tool has no foreground mode.
    subagent: (prompt) => [subagent(prompt)],
    backgroundSubagent: subagent,
    backgroundShell: (command) => ({ name: 'Bash', input: { command: `sh ${command}`, run_in_background: true } }),
    plan: () => [
      { name: 'EnterPlanMode', input: {} },
      { name: 'ExitPlanMode', input: {} },
    ],
  },

  keys: {
    approve: (tab) => tab.press(KEYS.enter),
    deny: (tab) => tab.choose('No'),
    async denyWithNote(tab) {
      while (!/❯ \d\. No/.test(tab.screen())) {
        tab.press(KEYS.down);
        await sleep(150);
      }
      tab.press(KEYS.tab);
      await sleep(150);
      await tab.submit('Try another way');
    },
    approvePlan: (tab) => tab.press(KEYS.enter),
    dismiss: (tab) => tab.press(KEYS.escape),
    answer: (tab) => tab.press(KEYS.enter),
    interrupt: (tab) => tab.press(KEYS.escape),
    queue: (tab, prompt) => tab.submit(prompt),
    /** "Send now". */
    async steer(tab, prompt) {
      await tab.type(prompt);
      tab.press('\x18\x13');
    },
    async shell(tab, command) {
      tab.press('!');
      await tab.sees('for shell mode');
      await tab.submit(command);
    },
    reset: (tab) => tab.submit('/clear'),
    exit: (tab) => tab.submit('/exit'),
  },

  isCompaction: (body) => JSON.stringify(body.messages).includes('create a detailed summary'),
  hasStopHook: true,
});
