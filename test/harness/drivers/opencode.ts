import { join } from 'node:path';
import * as cli from '../../../packages/opencode-plugin/src/cli.ts';
import { fold } from '../../../packages/opencode-plugin/src/fold.ts';
import { sources } from '../sources/opencode.ts';
import { both, gone, KEYS } from '../tab.ts';
import { among, type Driver } from './driver.ts';

const BUSY = /esc (again to )?interrupt/;

const pluginsOf = ({ home }, name) => join(home, '.config', name, 'plugins');

/** The optional second step of the install, with which 1.x loads the TUI plugin too. */
export const addTuiPlugin = (sandbox, { name } = cli) =>
  sandbox.exec([name, 'plugin', join(pluginsOf(sandbox, name), 'dirigo'), '-g']);

export const opencode = (version = cli.tested.main): Driver => ({
  ...driverFor(cli, version, version.startsWith('1.')),
  isQuick: true,
});

/** Drives OpenCode or a fork of it. `v1` says that it works as OpenCode 1.x does. */
export function driverFor({ name, title }, version: string, v1: boolean): Driver {
  const prefix = name.toUpperCase();
  const shell = (command) =>
    v1 ? { name: 'bash', input: { command, description: 'Work' } } : { name: 'shell', input: { command } };
  const subagent = (prompt, more = {}) =>
    v1
      ? { name: 'task', input: { description: 'Side job', prompt, subagent_type: 'general', ...more } }
      : { name: 'subagent', input: { description: 'Side job', prompt, agent: 'general', ...more } };
  return {
    name,
    title,
    version,
    fold,
    sources,
    eventKinds: {
      ends: among('idle', 'gone'),
      opens: among('busy'),
      // Only its answer closes a dialog that an interrupt has left on the screen.
      causes: (event, all) => among('asked', 'answered')(event) && all.some(among('stopping')),
    },
    npmPackage: v1 ? 'opencode-ai' : '@opencode/cli',
    homeVariable: 'XDG_CONFIG_HOME',
    inProcess: true,
    command: [name],
    headless: (prompt) => [name, 'run', prompt],
    resume: ['--continue'],

    /** `settings` go into opencode.json. Nothing there limits the retries, so `fewRetries` changes nothing. */
    configure({ home, model, write }, { settings = {} } = {}) {
      // Its TUI loses the start of an answer that comes while it is still loading the new session's page.
      if (version.startsWith('1.15.')) model.startSlowly(2000);
      const catalogue = join(home, 'no-models.json');
      write(catalogue, {});
      write(join(home, `.config/${name}/${name}.json`), {
        model: 'mock/mock',
        small_model: 'mock/mock',
        share: 'disabled',
        // By default no command needs an approval. `sh` keeps that default.
        permission: { bash: { '*': 'ask', 'sh *': 'allow' } },
        provider: {
          mock: {
            npm: '@ai-sdk/openai-compatible',
            options: { baseURL: `${model.url}/v1`, apiKey: 'mock' },
            models: { mock: { limit: { context: 200_000, output: 8000 } } },
          },
        },
        ...settings,
      });
      // Every 2.x service takes the same port by default. This one is the sandbox's own, below the ephemeral range.
      const port = 10_000 + (Number(new URL(model.url).port) % 20_000);
      if (!v1) write(join(home, '.config/opencode/service.json'), { port });
      // These need the network. The default plugins sign in to providers.
      const off = ['MODELS_FETCH', 'AUTOUPDATE', 'LSP_DOWNLOAD', 'DEFAULT_PLUGINS'];
      return {
        ...Object.fromEntries(off.map((part) => [`${prefix}_DISABLE_${part}`, '1'])),
        // Going through its built-in catalogue of models takes more than half the CPU time of a short session.
        ...(v1 && { [`${prefix}_MODELS_PATH`]: catalogue }),
        // Each only adds a tool or an argument, which a scenario needs.
        [`${prefix}_EXPERIMENTAL_BACKGROUND_SUBAGENTS`]: '1',
        [`${prefix}_EXPERIMENTAL_PLAN_MODE`]: '1',
        // With any server plugin, start-up waits for an npm install. This makes it fail at once.
        npm_config_offline: 'true',
      };
    },
    installCommands: (sandbox, repo) => [
      ['sh', '-c', 'mkdir -p "$1" && cp -R "$0"/* "$1"', join(repo, 'marketplace', name), pluginsOf(sandbox, name)],
    ],
    // 2.x draws its prompt before it knows a model, and until then drops an Enter.
    ready: (tab) => tab.sees(both(/· +mock mock/, 'ctrl+p commands')),

    cues: {
      busy: BUSY,
      headlessBusy: v1 ? '> build · mock' : undefined,
      permission: 'Permission required',
      question: 'Type your own answer',
      interrupted: 'interrupted',
      denied: both(gone('Permission required'), gone(BUSY)),
      // While it retries, the error shows beside the spinner.
      failed: both('The mock model refused', gone(BUSY)),
      compacted: both('A summary of the work', gone(BUSY)),
    },

    tools: {
      guarded: shell,
      allowed: (command) => shell(`sh ${command}`),
      question: () => ({
        name: 'question',
        input: {
          questions: [
            {
              question: 'Which colour?',
              header: 'Colour',
              options: ['Red', 'Blue'].map((label) => ({ label, description: label })),
            },
          ],
        },
      }),
      subagent: (prompt) => [subagent(prompt)],
      backgroundSubagent: (prompt) => subagent(prompt, { background: true }),
    },

    keys: {
      approve: (tab) => tab.press(KEYS.enter),
      deny: (tab) => tab.press(KEYS.escape),
      dismiss: (tab) => tab.press(KEYS.ctrlC),
      answer: (tab) => tab.press(KEYS.enter),
      async interrupt(tab) {
        tab.press(KEYS.escape);
        await tab.sees('again to interrupt');
        tab.press(KEYS.escape);
      },
      queue: (tab, prompt) => tab.submit(prompt),
      async shell(tab, command) {
        tab.press('!');
        await tab.sees('exit shell mode');
        await tab.submit(command);
      },
      reset: (tab) => tab.submit('/new'),
      exit: (tab) => tab.submit('/exit'),
    },

    // 2.x refuses a summary that does not follow its template, as the mock's do not.
    isCompaction: v1
      ? (body) => !body.tools?.length && !/title generator/i.test(JSON.stringify(body.messages[0]))
      : undefined,
    drawsLate: true,
    queuesDialogs: true,
    interruptsSubagents: true,
  };
}
