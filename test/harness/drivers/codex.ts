import { join } from 'node:path';
import { name, tested, title } from '../../../packages/codex-hooks/src/cli.ts';
import { fold } from '../../../packages/codex-hooks/src/fold.ts';
import { ROOT } from '../paths.ts';
import { sources } from '../sources/codex.ts';
import { gone, KEYS } from '../tab.ts';
import { sleep, until } from '../until.ts';
import { among, type Driver, REFUSE_PROMPT } from './driver.ts';

const MCP_SERVER = join(ROOT, 'test/harness/mock/mcp-server.mjs');
const TRUST = 'Trust all and continue';
const isBefore = (version, other) => version.localeCompare(other, 'en', { numeric: true }) < 0;
const spawnAgent = (message) => ({ name: 'spawn_agent', namespace: 'multi_agent_v1', input: { message } });

export const MODES = ['--no-daemon'];

export const codex = (version = tested.main, mode?: '--no-daemon'): Driver => ({
  name,
  title,
  version,
  mode,
  fold,
  sources,
  eventKinds: {
    ends: among('ended', 'interrupted', 'left', 'lost', 'plan-seen'),
    causes: (event, all) =>
      event === all.find(({ thread }) => thread === event.thread) ||
      // The follower looks for the plan's key only once that turn has ended.
      (event.type === 'ended' && all.slice(all.indexOf(event)).some(among('plan-seen'))),
  },
  npmPackage: '@openai/codex',
  homeVariable: 'CODEX_HOME',
  isQuick: true,
  command: mode ? ['codex', mode] : ['codex'],
  // Only the TUI can be told to trust a plugin's hooks, and a headless scenario has started none.
  headless: (prompt) => ['codex', 'exec', '--skip-git-repo-check', '--dangerously-bypass-hook-trust', prompt],
  resume: ['resume', '--last'],

  configure({ home, project, model, write }, { fewRetries, blockFirstStop, promptHook, autoReview, mcp } = {}) {
    const folder = join(home, '.codex');
    // It retries less often than by default, which only shortens the wait for a failure. `retry` plays a retry.
    write(
      join(folder, 'config.toml'),
      `model = "mock"
model_provider = "mock"
${autoReview ? 'approvals_reviewer = "auto_review"' : ''}
check_for_update_on_startup = false
analytics.enabled = false
feedback.enabled = false

[model_providers.mock]
name = "mock"
base_url = "${model.url}/v1"
wire_api = "responses"
env_key = "MOCK_API_KEY"
request_max_retries = ${fewRetries ? 0 : 1}
stream_max_retries = ${fewRetries ? 0 : 1}

${mcp ? `[mcp_servers.shop]\ncommand = "node"\nargs = [${JSON.stringify(MCP_SERVER)}]` : ''}

[projects.${JSON.stringify(project)}]
trust_level = "trusted"
`,
    );
    write(join(folder, 'app-server-daemon/settings.json'), { updater: { autoUpdateEnabled: false } });
    if (blockFirstStop) {
      const command = `grep -q '"stop_hook_active":true' || echo '{"decision":"block","reason":"Go on."}'`;
      write(join(folder, 'hooks.json'), { hooks: { Stop: [{ hooks: [{ type: 'command', command }] }] } });
    }
    if (promptHook) {
      write(join(folder, 'hooks.json'), {
        hooks: { UserPromptSubmit: [{ hooks: [{ type: 'command', command: REFUSE_PROMPT }] }] },
      });
    }
    return { CODEX_HOME: folder, MOCK_API_KEY: 'mock' };
  },
  installCommands: (_, repo) => [
    ['codex', 'plugin', 'marketplace', 'add', repo],
    ['codex', 'plugin', 'add', 'dirigo@dirigo'],
  ],
  async ready(tab) {
    const shown = await tab.sees(new RegExp(`${TRUST}|mock.* · `, 'i'));
    if (!tab.screen().includes(TRUST)) return shown;
    // Codex drops the keys that come as a start-up dialog opens.
    await until(async () => {
      tab.press('2');
      await sleep(100);
      return !tab.screen().includes('› 1. Review hooks');
    }, 'the choice moved');
    if (tab.screen().includes(TRUST)) tab.press(KEYS.enter);
    return tab.sees(/mock.* · /i);
  },

  cues: {
    busy: 'esc to interrupt',
    permission: 'Would you like to run',
    question: 'Question 1/1',
    interrupted: 'Conversation interrupted',
    denied: 'Conversation interrupted',
    failed: /The mock model refused|exceeded retry limit|high demand/,
    plan: 'Implement this plan?',
    compacted: 'Context compacted',
    // Its end starts no turn, and the screen does not show it.
    subagentEnded: gone('esc to interrupt'),
  },

  tools: {
    guarded: (cmd) => ({
      name: 'exec_command',
      input: { cmd, sandbox_permissions: 'require_escalated', justification: 'May I?', yield_time_ms: 30_000 },
    }),
    allowed: (cmd) => ({ name: 'exec_command', input: { cmd, yield_time_ms: 30_000 } }),
    question: () => ({
      name: 'request_user_input',
      namespace: isBefore(version, '0.177') ? undefined : 'message_user',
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
      spawnAgent(message),
      {
        name: 'wait_agent',
        namespace: 'multi_agent_v1',
        input: (body) => ({ targets: [JSON.parse(body.input.findLast((item) => item.output).output).agent_id] }),
      },
    ],
    backgroundSubagent: spawnAgent,
    backgroundShell: (cmd) => ({ name: 'exec_command', input: { cmd, yield_time_ms: 250 } }),
  },

  keys: {
    approve: (tab) => tab.press('y'),
    deny: (tab) => tab.press('n'),
    dismiss: (tab) => tab.press(KEYS.escape),
    answer: (tab) => tab.press(KEYS.enter),
    // Older versions take no Esc while an answer streams.
    interrupt: (tab) => tab.press(isBefore(version, '0.177') ? KEYS.ctrlC : KEYS.escape),
    allowQuestions: (tab) => tab.submit('/plan'),
    async queue(tab, prompt) {
      await tab.type(prompt);
      tab.press(KEYS.tab);
    },
    steer: (tab, prompt) => tab.submit(prompt),
    async shell(tab, command) {
      tab.press('!');
      await tab.sees('Shell mode');
      await tab.submit(command);
    },
    reset: (tab) => tab.submit('/new'),
    exit: (tab) => tab.submit('/exit'),
  },

  isCompaction: (body) => JSON.stringify(body.input.at(-1)).includes('CONTEXT CHECKPOINT COMPACTION'),
  queuesDialogs: true,
  hasStopHook: true,
});
