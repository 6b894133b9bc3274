import { join } from 'node:path';
import { KEYS } from '../harness/tab.ts';
import type { Driver } from './driver.ts';

const TRUST = 'Trust all and continue';

export const codex = (version = '0.177.3', mode?: '--no-daemon'): Driver => ({
  name: 'codex',
  title: 'Codex',
  version,
  mode,
  npmPackage: '@openai/codex',
  command: mode ? ['codex', mode] : ['codex'],
  headless: (prompt) => ['codex', 'exec', '--skip-git-repo-check', prompt],
  resume: ['resume', '--last'],

  configure({ home, project, model, write }) {
    const folder = join(home, '.codex');
    write(
      join(folder, 'config.toml'),
      `model = "mock"
model_provider = "mock"
approval_policy = "on-request"
sandbox_mode = "workspace-write"
check_for_update_on_startup = false
analytics.enabled = false
feedback.enabled = false

[model_providers.mock]
name = "mock"
base_url = "${model.url}/v1"
wire_api = "responses"
env_key = "MOCK_API_KEY"
request_max_retries = 1
stream_max_retries = 1

[projects.${JSON.stringify(project)}]
trust_level = "trusted"
`,
    );
    write(join(folder, 'app-server-daemon/settings.json'), { updater: { autoUpdateEnabled: false } });
    return { CODEX_HOME: folder, MOCK_API_KEY: 'mock' };
  },
  installCommands: (_, repo) => [
    ['codex', 'plugin', 'marketplace', 'add', repo],
    ['codex', 'plugin', 'add', 'dirigo@dirigo'],
  ],
  async ready(tab) {
    await tab.sees(new RegExp(`${TRUST}|mock.* · `, 'i'), 60_000);
    if (!tab.screen().includes(TRUST)) return;
    tab.press(`2${KEYS.enter}`);
    await tab.sees(/mock.* · /i);
  },

  cues: {
    busy: 'esc to interrupt',
    permission: 'Would you like to run',
    question: 'Which colour?',
    interrupted: 'Conversation interrupted',
    denied: 'Conversation interrupted',
    failed: 'The mock model refused',
  },

  tools: {
    guarded: (cmd) => ({
      name: 'exec_command',
      input: { cmd, sandbox_permissions: 'require_escalated', justification: 'May I?', yield_time_ms: 30_000 },
    }),
    allowed: (cmd) => ({ name: 'exec_command', input: { cmd, yield_time_ms: 30_000 } }),
    question: () => ({
      name: 'request_user_input',
      namespace: 'message_user',
      input: {
        questions: [
          {
            id: 'colour',
            header: 'Colour',
            question: 'Which colour?',
            options: ['Red', 'Blue'].map((label) => ({ label, description: label })),
          },
        ],
      },
    }),
    subagent: (message) => [
      { name: 'spawn_agent', namespace: 'multi_agent_v1', input: { message } },
      {
        name: 'wait_agent',
        namespace: 'multi_agent_v1',
        input: (body) => ({ targets: [JSON.parse(body.input.findLast((item) => item.output).output).agent_id] }),
      },
    ],
  },

  keys: {
    approve: (tab) => tab.press('y'),
    deny: (tab) => tab.press('n'),
    dismiss: (tab) => tab.press(KEYS.escape),
    answer: (tab) => tab.press(KEYS.enter),
    interrupt: (tab) => tab.press(KEYS.escape),
    allowQuestions: (tab) => tab.submit('/plan'),
    async queue(tab, prompt) {
      await tab.type(prompt);
      tab.press(KEYS.tab);
    },
    reset: (tab) => tab.submit('/new'),
    exit: (tab) => tab.submit('/exit'),
  },
});
