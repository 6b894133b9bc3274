import { join } from 'node:path';
import { name, tested, title } from '../../../packages/copilot-plugin/src/cli.ts';
import { fold } from '../../../packages/copilot-plugin/src/fold.ts';
import { binOf } from '../install-cli.ts';
import { ROOT } from '../paths.ts';
import { sources } from '../sources/copilot.ts';
import { both, gone, KEYS } from '../tab.ts';
import { sleep } from '../until.ts';
import { among, type Driver } from './driver.ts';

const MCP_SERVER = join(ROOT, 'test/harness/mock/mcp-server.mjs');
const BLOCK_ONCE = `grep -q '"stop_hook_active":true' || echo '{"decision":"block","reason":"Go on."}'`;
/** A hook of the user's, which waits for a file, refuses or answers by the words of the prompt. */
const ON_PROMPT = `case $(cat) in
  *slowly*) until [ -e "$HOME/released" ]; do sleep 0.1; done ;;
  *forbidden*) sleep 0.5; echo '{"decision":"block","reason":"Not that."}' ;;
  *known*) sleep 0.5; echo '{"handled":true,"responseContent":"The hook knows."}' ;;
esac`;
const [CTRL_D, CTRL_Q, SHIFT_TAB] = ['\x04', '\x11', '\x1b[Z'];
/** A message that is queued just as its turn is stopped can run to its answer under the label "Cancelling". */
const BUSY = /[○◎◉●] (Working|Cancelling|Waiting for background agents)/;
const PERMISSION = 'Do you want to run this command?';
/** Copilot leaves its notice out after about one stop in ten. The screen then only shows that nothing goes on. */
const STOPPED = Object.assign(both(gone(BUSY), gone(PERMISSION)), { notice: 'Operation cancelled by user' });

/** Where no stop hook runs, a call, its answer and the idle flag together are the end of a turn. A prompt after them would be a new one. */
const endsWithoutHook = (event, all) =>
  (event.type === 'began' || event.isAnswer || event.working === false) &&
  all.some(({ isAnswer }) => isAnswer) &&
  !all.some(({ outcome }) => outcome?.state === 'completed');

/** Copilot leaves a command in the background once `initial_wait` seconds have passed. */
const shell = (command, more: object = { initial_wait: 120 }) => ({
  name: 'bash',
  input: { command, description: 'Work', ...more },
});
const subagent = (prompt, mode) => ({
  name: 'task',
  input: { name: 'side', description: 'Side job', agent_type: 'general-purpose', prompt, mode },
});

export const copilot = (version = tested.main): Driver => ({
  name,
  title,
  version,
  fold,
  sources,
  eventKinds: {
    ends: (event) => among('compacted', 'agent-ended', 'left', 'lost')(event) || (event.outcome && event.by === 'file'),
    opens: among('agent-began', 'asked', 'working', 'submitted', 'began'),
    // An interrupt while the user's hooks hold a prompt is why Copilot records that prompt late, so it stays ahead of it.
    causes: (event, all) =>
      among('joined', 'submitted')(event) ||
      endsWithoutHook(event, all) ||
      (event.outcome && all[all.indexOf(event) - 1]?.type === 'submitted'),
  },
  npmPackage: '@github/copilot',
  homeVariable: 'COPILOT_HOME',
  command: ['copilot', '--allow-tool=shell(sh)', '--allow-tool=shop'],
  headless: (prompt) => ['copilot', '-p', prompt],
  resume: ['--continue'],

  configure({ home, project, model, write }, { blockFirstStop, promptHook, mcp, untrusted } = {}) {
    const folder = join(home, '.copilot');
    write(join(folder, 'config.json'), { trustedFolders: untrusted ? [] : [project], appTipShown: true });
    write(join(folder, 'settings.json'), {
      // It skips the opening animation, and is a setting of the user's that `remove` must keep.
      banner: 'never',
      ...(blockFirstStop && { hooks: { agentStop: [{ type: 'command', bash: BLOCK_ONCE }] } }),
      ...(promptHook && { hooks: { userPromptSubmitted: [{ type: 'command', bash: ON_PROMPT }] } }),
    });
    if (mcp) write(join(folder, 'mcp-config.json'), { mcpServers: { shop: { command: 'node', args: [MCP_SERVER] } } });
    return {
      COPILOT_HOME: folder,
      // It would otherwise want a login to GitHub.
      COPILOT_OFFLINE: 'true',
      COPILOT_PROVIDER_BASE_URL: `${model.url}/v1`,
      COPILOT_MODEL: 'mock',
      // Copilot unpacks 235 MB of itself on its first start, so all sandboxes share one copy.
      COPILOT_PKG_CACHE_HOME: join(binOf({ name, version }), '../../home/.cache/copilot'),
    };
  },
  installCommands: (_, repo) => [
    ['copilot', 'plugin', 'marketplace', 'add', repo],
    ['copilot', 'plugin', 'install', 'dirigo@dirigo'],
  ],
  async ready(tab) {
    const shown = await tab.sees(both('/ commands', gone('Loading')));
    // With a plugin, this is the last step of a start, which an earlier prompt would wait for. A new conversation may
    // not have it.
    return tab.sees('MCP Servers reloaded', 3000).catch(() => shown);
  },

  cues: {
    busy: BUSY,
    permission: PERMISSION,
    question: 'Copilot needs information',
    deadDialog: /Asked user [^\n]*Operation aborted by user(?:(?!❯ task).)*Copilot needs information/s,
    plan: 'Plan Ready for Review',
    interrupted: STOPPED,
    denied: STOPPED,
    failed: /The mock model refused|Authentication failed/,
    compacted: 'Compaction completed',
  },

  tools: {
    guarded: (command) => shell(command),
    allowed: (command) => shell(`sh ${command}`),
    question: () => ({
      name: 'ask_user',
      input: {
        message: 'Which colour?',
        requestedSchema: { properties: { colour: { type: 'string', enum: ['Red', 'Blue'] } } },
      },
    }),
    subagent: (prompt) => [subagent(prompt, 'sync')],
    backgroundSubagent: (prompt) => subagent(prompt, 'background'),
    backgroundShell: (command) => shell(`sh ${command}`, { mode: 'async' }),
    plan: () => [{ name: 'exit_plan_mode', input: { summary: 'Paint it red.', recommendedAction: 'interactive' } }],
  },

  keys: {
    approve: (tab) => tab.press(KEYS.enter),
    // The dialog's own "No" needs a note, and names Esc as the way to refuse without one.
    deny: (tab) => tab.press(KEYS.escape),
    async denyWithNote(tab) {
      tab.choose('No, and tell');
      await tab.sees(/❯ \d\. No, and tell/);
      await tab.submit('Try another way');
    },
    async allowPlans(tab) {
      tab.press(SHIFT_TAB);
      await tab.sees('· Plan ·');
    },
    approvePlan: (tab) => tab.press(KEYS.enter),
    dismiss: (tab) => tab.press(KEYS.ctrlC),
    answer: (tab) => tab.press(KEYS.enter),
    // Esc must be pressed twice, and when no turn is running that opens the rewind picker.
    interrupt: (tab) => tab.press(KEYS.ctrlC),
    async queue(tab, prompt) {
      await tab.type(prompt);
      tab.press(CTRL_Q);
    },
    steer: (tab, prompt) => tab.submit(prompt),
    async shell(tab, command) {
      tab.press('!');
      await sleep(350);
      await tab.submit(command);
    },
    reset: (tab) => tab.submit('/clear'),
    // `/exit` would wait for a running turn to end.
    exit: (tab) => tab.press(CTRL_D),
  },

  isCompaction: (body) => JSON.stringify(body.messages).includes('create a detailed summary'),
  queuesDialogs: true,
  hasStopHook: true,
});
