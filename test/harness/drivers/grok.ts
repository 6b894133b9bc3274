import { join } from 'node:path';
import { name, tested, title } from '../../../packages/grok-plugin/src/cli.ts';
import { fold } from '../../../packages/grok-plugin/src/fold.ts';
import { sources } from '../sources/grok.ts';
import { KEYS } from '../tab.ts';
import { sleep } from '../until.ts';
import { among, type Driver, REFUSE_PROMPT } from './driver.ts';

const BLOCK_ONCE = '[ -e "$GROK_HOME/blocked" ] || { : >"$GROK_HOME/blocked"; echo Keep going >&2; exit 2; }';

const subagent = (prompt, background) => ({
  name: 'spawn_subagent',
  input: { description: 'Side job', prompt, background },
});
const shell = (command, more = {}) => ({
  name: 'run_terminal_command',
  input: { command, description: 'Work', ...more },
});

/** The optional second step of the install, which `dirigo setup` takes too. */
const startHooksCommand = (repo) => [
  'sh',
  '-c',
  'mkdir -p "$GROK_HOME/hooks" && cp "$0"/marketplace/grok/start-hooks/* "$GROK_HOME/hooks"',
  repo,
];
export const addStartHooks = (sandbox) => sandbox.exec(startHooksCommand(sandbox.repo));

export const MODES = ['with its start hooks'];

export const grok = (version = tested.main, mode?: 'with its start hooks'): Driver => ({
  name,
  title,
  version,
  mode,
  fold,
  sources,
  eventKinds: { ends: among('ended', 'left', 'lost'), causes: among('joined', 'spawned') },
  npmPackage: '@xai-official/grok',
  homeVariable: 'GROK_HOME',
  isQuick: true,
  command: ['grok'],
  headless: (prompt) => ['grok', '-p', prompt],
  resume: ['--continue'],

  configure(
    { home, model, write },
    { fewRetries, blockFirstStop, promptHook, leader, autoMode, subagentDialogs }: Record<string, boolean> = {},
  ) {
    const folder = join(home, '.grok');
    const config = [
      '[models]\ndefault = "mock"',
      fewRetries ? 'max_retries = 1\nrate_limit_retry_threshold = 1' : '',
      // By default Grok asks before it starts a subagent, and before an interrupt stops one. `subagent-dialogs` plays that.
      `[permission]\nallow = ["Bash(sh *)"${subagentDialogs ? '' : ', "Task"'}]`,
      '[ui]',
      subagentDialogs ? '' : 'cancel_subagents_on_turn_cancel = "always_stop"',
      autoMode ? 'permission_mode = "auto"' : '',
      leader ? '[cli]\nuse_leader = true' : '',
    ];
    write(join(folder, 'config.toml'), `${config.join('\n')}\n`);
    if (blockFirstStop) {
      write(join(folder, 'hooks/block.json'), {
        hooks: { Stop: [{ hooks: [{ type: 'command', command: BLOCK_ONCE }] }] },
      });
    }
    if (promptHook) {
      write(join(folder, 'hooks/refuse.json'), {
        hooks: { UserPromptSubmit: [{ hooks: [{ type: 'command', command: REFUSE_PROMPT }] }] },
      });
    }
    const urls = ['XAI_API', 'CLI_CHAT_PROXY', 'MODELS'].map((name) => [`GROK_${name}_BASE_URL`, `${model.url}/v1`]);
    const off = ['TELEMETRY_ENABLED', 'ERROR_REPORTING'].map((name) => [`GROK_${name}`, '0']);
    return {
      GROK_HOME: folder,
      XAI_API_KEY: 'mock',
      GROK_DISABLE_AUTOUPDATER: '1',
      ...Object.fromEntries([...urls, ...off]),
    };
  },
  installCommands: (_, repo) => [
    ['grok', 'plugin', 'install', join(repo, 'marketplace/grok'), '--trust'],
    ...(mode ? [startHooksCommand(repo)] : []),
  ],
  ready: (tab) => tab.sees(/mock/),

  cues: {
    busy: '[stop]',
    permission: 'No, reject',
    question: 'Type your answer here',
    plan: 'plan approval',
    // The notice names no cause when the key came just after the turn's end was recorded.
    interrupted: /Turn cancelled (by user|in )/,
    denied: 'Turn cancelled because',
    failed: /The mock model refused|Authentication required|Rate limited/,
    compacted: 'Compaction completed',
  },

  tools: {
    guarded: (command) => shell(command),
    allowed: (command) => shell(`sh ${command}`),
    question: () => ({
      name: 'ask_user_question',
      input: {
        questions: [
          {
            question: 'Which colour?',
            options: ['Red', 'Blue'].map((label) => ({ label, description: label })),
          },
        ],
      },
    }),
    subagent: (prompt) => [subagent(prompt, false)],
    backgroundSubagent: (prompt) => subagent(prompt, true),
    backgroundShell: (command) => shell(`sh ${command}`, { background: true }),
    plan: () => ['enter_plan_mode', 'exit_plan_mode'].map((name) => ({ name, input: {} })),
  },

  keys: {
    approve: (tab) => tab.choose('Yes, proceed'),
    deny: (tab) => tab.choose('No, reject'),
    async denyWithNote(tab) {
      // Typing goes to the refusal once that is selected.
      while (!/●\) No, reject/.test(tab.screen())) {
        tab.press(KEYS.down);
        await sleep(100);
      }
      await tab.submit('Try another way');
    },
    approvePlan: (tab) => tab.press('a'),
    dismiss: (tab) => tab.press(KEYS.ctrlC),
    answer: (tab) => tab.press(KEYS.enter),
    interrupt: (tab) => tab.press(KEYS.ctrlC),
    queue: (tab, prompt) => tab.submit(prompt),
    // "Send now": a second Enter cancels the turn and starts the queued prompt.
    async steer(tab, prompt) {
      await tab.submit(prompt);
      await sleep(300);
      tab.press(KEYS.enter);
    },
    async shell(tab, command) {
      tab.press('!');
      await tab.submit(command);
    },
    reset: (tab) => tab.submit('/new'),
    exit: (tab) => tab.submit('/exit'),
  },

  isCompaction: (body) => JSON.stringify(body).includes('produce a faithful, concise summary'),
  queuesDialogs: true,
  hasStopHook: true,
  interruptsSubagents: true,
});
