import { join } from 'node:path';
import { KEYS } from '../harness/tab.ts';
import { sleep } from '../harness/until.ts';
import type { Driver } from './driver.ts';

export function opencode(version = '1.19.5'): Driver {
  const v1 = version.startsWith('1.');
  const shell = (command) =>
    v1 ? { name: 'bash', input: { command, description: 'Work' } } : { name: 'shell', input: { command } };
  return {
    name: 'opencode',
    title: 'OpenCode',
    version,
    npmPackage: v1 ? 'opencode-ai' : '@opencode/cli',
    command: ['opencode'],
    headless: (prompt) => ['opencode', 'run', prompt],
    resume: ['--continue'],

    configure({ home, model, write }) {
      write(join(home, '.config/opencode/opencode.json'), {
        model: 'mock/mock',
        small_model: 'mock/mock',
        share: 'disabled',
        permission: { bash: { '*': 'ask', 'sh *': 'allow' } },
        provider: {
          mock: {
            npm: '@ai-sdk/openai-compatible',
            options: { baseURL: `${model.url}/v1`, apiKey: 'mock' },
            models: { mock: { limit: { context: 200_000, output: 8000 } } },
          },
        },
      });
      const off = ['MODELS_FETCH', 'AUTOUPDATE', 'LSP_DOWNLOAD', 'DEFAULT_PLUGINS', 'CLAUDE_CODE'];
      return {
        ...Object.fromEntries(off.map((name) => [`OPENCODE_DISABLE_${name}`, '1'])),
        // With any server plugin, start-up waits for an npm install. This makes it fail at once.
        npm_config_offline: 'true',
      };
    },
    installCommands: ({ home }, repo) => [
      [
        'sh',
        '-c',
        'mkdir -p "$1" && cp -R "$0"/marketplace/opencode/* "$1"',
        repo,
        join(home, '.config/opencode/plugins'),
      ],
    ],
    ready: (tab) => tab.sees(/Ask anything|ctrl\+p commands/, 60_000),

    cues: {
      busy: /esc (again to )?interrupt/,
      permission: 'Permission required',
      question: 'Which colour?',
      interrupted: 'interrupted',
      denied: (screen) => !/Permission required|esc interrupt/.test(screen),
      failed: 'The mock model refused',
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
      subagent: (prompt) => [
        v1
          ? { name: 'task', input: { description: 'Side job', prompt, subagent_type: 'general' } }
          : { name: 'subagent', input: { description: 'Side job', prompt, agent: 'general' } },
      ],
    },

    keys: {
      approve: (tab) => tab.press(KEYS.enter),
      deny: (tab) => tab.press(KEYS.escape),
      dismiss: (tab) => tab.press(KEYS.ctrlC),
      answer: (tab) => tab.press(KEYS.enter),
      async interrupt(tab) {
        tab.press(KEYS.escape);
        await sleep(200);
        tab.press(KEYS.escape);
      },
      queue: (tab, prompt) => tab.submit(prompt),
      reset: (tab) => tab.submit('/new'),
      exit: (tab) => tab.submit('/exit'),
    },
  };
}
