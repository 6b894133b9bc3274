import { join } from 'node:path';
import { name, tested, title } from '../../../packages/gemini-extension/src/cli.ts';
import { fold } from '../../../packages/gemini-extension/src/fold.ts';
import { sources } from '../sources/gemini.ts';
import { both, KEYS } from '../tab.ts';
import { among, type Driver, REFUSE_PROMPT } from './driver.ts';

/** It takes longer than an outcome is held back, as a hook that runs the tests would. */
const BLOCK_ONCE = '[ -e "$HOME/blocked" ] || { : >"$HOME/blocked"; sleep 1; echo Keep going >&2; exit 2; }';
const POLICY = `[[rule]]
toolName = "run_shell_command"
commandPrefix = "sh"
decision = "allow"
priority = 100

# By default a plan starts with an approval of its own. The scenario \`enter-plan\` plays that.
[[rule]]
toolName = "enter_plan_mode"
decision = "allow"
priority = 100
`;

const CTRL_D = '\x04';

const shell = (command, more = {}) => ({ name: 'run_shell_command', input: { command, ...more } });

export const gemini = (version = tested.main): Driver => ({
  name,
  title,
  version,
  fold,
  sources,
  eventKinds: { ends: among('ended', 'stopped', 'compressed', 'blocked', 'reset'), causes: among('began') },
  npmPackage: '@google/gemini-cli',
  homeVariable: 'GEMINI_CLI_HOME',
  command: ['gemini'],
  headless: (prompt) => ['gemini', '-p', prompt],
  resume: ['--resume', 'latest'],

  configure(
    { home, model, write },
    { fewRetries, blockFirstStop, promptHook, settings, untrusted }: Record<string, object> = {},
  ) {
    write(join(home, '.gemini/settings.json'), {
      security: { auth: { selectedType: 'gemini-api-key' } },
      general: { enableAutoUpdate: false, enableAutoUpdateNotification: false, ...(fewRetries && { maxAttempts: 1 }) },
      privacy: { usageStatisticsEnabled: false },
      // By default another model first chooses one for each prompt. The `routing` scenarios play that.
      model: { name: 'mock' },
      ...(blockFirstStop && { hooks: { AfterAgent: [{ hooks: [{ type: 'command', command: BLOCK_ONCE }] }] } }),
      ...(promptHook && { hooks: { BeforeAgent: [{ hooks: [{ type: 'command', command: REFUSE_PROMPT }] }] } }),
      ...settings,
    });
    write(join(home, '.gemini/policies/test.toml'), POLICY);
    return {
      GEMINI_API_KEY: 'mock',
      GOOGLE_GEMINI_BASE_URL: model.url,
      ...(!untrusted && { GEMINI_CLI_TRUST_WORKSPACE: 'true' }),
    };
  },
  installCommands: (_, repo) => [
    [
      'env',
      'GEMINI_CLI_TRUST_WORKSPACE=true',
      'gemini',
      'extensions',
      'install',
      join(repo, 'marketplace/gemini'),
      '--consent',
    ],
  ],
  // The input box is drawn before the session has started, and the header after.
  ready: (tab) => tab.sees(both('Type your message', 'Authenticated with')),

  cues: {
    busy: '(esc to cancel',
    permission: 'Allow once',
    question: 'Enter a custom value',
    plan: 'Ready to start implementation?',
    interrupted: 'Request cancelled.',
    denied: 'Request cancelled.',
    failed: 'The mock model refused',
    compacted: /Chat history compressed|Compression was not beneficial/,
  },

  tools: {
    guarded: (command) => shell(command),
    allowed: (command) => shell(`sh ${command}`),
    question: () => ({
      name: 'ask_user',
      input: {
        questions: [
          {
            question: 'Which colour?',
            header: 'Colour',
            type: 'choice',
            options: ['Red', 'Blue'].map((label) => ({ label, description: label })),
          },
        ],
      },
    }),
    subagent: (prompt) => [{ name: 'invoke_agent', input: { agent_name: 'generalist', prompt } }],
    backgroundShell: (command) => shell(`sh ${command}`, { is_background: true }),
    plan: () => [
      { name: 'enter_plan_mode', input: {} },
      { name: 'write_file', input: { file_path: 'plan.md', content: 'Build it.' } },
      { name: 'exit_plan_mode', input: { plan_filename: 'plan.md' } },
    ],
  },

  keys: {
    approve: (tab) => tab.choose('Allow once'),
    deny: (tab) => tab.choose('No, suggest changes'),
    approvePlan: (tab) => tab.press(KEYS.enter),
    dismiss: (tab) => tab.press(KEYS.escape),
    answer: (tab) => tab.press(KEYS.enter),
    interrupt: (tab) => tab.press(KEYS.escape),
    queue: (tab, prompt) => tab.submit(prompt),
    async shell(tab, command) {
      tab.press('!');
      await tab.sees(/shell mode enabled/i);
      await tab.submit(command);
    },
    reset: (tab) => tab.submit('/clear'),
    // It takes no `/quit` during a turn.
    async exit(tab) {
      tab.press(CTRL_D);
      await tab.sees('Ctrl+D again');
      tab.press(CTRL_D);
    },
  },

  isCompaction: (body) => JSON.stringify(body).includes('<state_snapshot>'),
  retriesRateLimits: true,
  queuesDialogs: true,
  hasStopHook: true,
  interruptsSubagents: true,
});
