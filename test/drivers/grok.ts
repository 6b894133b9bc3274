import { join } from 'node:path';
import { KEYS } from '../harness/tab.ts';
import type { Driver } from './driver.ts';

const shell = (command) => ({ name: 'run_terminal_command', input: { command, description: 'Work' } });

export const grok = (version = '1.0.41'): Driver => ({
  name: 'grok',
  title: 'Grok Build',
  version,
  npmPackage: '@xai-official/grok',
  command: ['grok'],
  headless: (prompt) => ['grok', '-p', prompt],
  resume: ['--continue'],

  configure({ home, model, write }) {
    const folder = join(home, '.grok');
    write(join(folder, 'config.toml'), '[models]\ndefault = "mock"\n\n[permission]\nallow = ["Bash(sh *)"]\n');
    const urls = ['XAI_API', 'CLI_CHAT_PROXY', 'MODELS'].map((name) => [`GROK_${name}_BASE_URL`, `${model.url}/v1`]);
    const off = ['TELEMETRY_ENABLED', 'ERROR_REPORTING', 'PROMPT_SUGGESTIONS', 'TURN_SUMMARY'].map((name) => [
      `GROK_${name}`,
      '0',
    ]);
    return {
      GROK_HOME: folder,
      XAI_API_KEY: 'mock',
      GROK_DISABLE_AUTOUPDATER: '1',
      ...Object.fromEntries([...urls, ...off]),
    };
  },
  installCommands: (_, repo) => [['grok', 'plugin', 'install', join(repo, 'marketplace/grok'), '--trust']],
  ready: (tab) => tab.sees(/mock/),

  cues: {
    busy: /Ctrl\+c:cancel/i,
    permission: /Yes, proceed/,
    question: 'Which colour?',
    interrupted: /cancelled/i,
    denied: /cancelled|rejected|denied/i,
    failed: 'The mock model refused',
  },

  tools: {
    guarded: shell,
    allowed: (command) => shell(`sh ${command}`),
    question: () => ({
      name: 'ask_user_question',
      input: {
        questions: [
          { question: 'Which colour?', options: ['Red', 'Blue'].map((label) => ({ label, description: label })) },
        ],
      },
    }),
    subagent: (prompt) => [{ name: 'spawn_subagent', input: { description: 'Side job', prompt, background: false } }],
  },

  keys: {
    approve: (tab) => tab.choose('Yes, proceed'),
    deny: (tab) => tab.choose('No, reject'),
    dismiss: (tab) => tab.press(KEYS.ctrlC),
    answer: (tab) => tab.press(KEYS.enter),
    interrupt: (tab) => tab.press(KEYS.ctrlC),
    queue: (tab, prompt) => tab.submit(prompt),
    reset: (tab) => tab.submit('/new'),
    exit: (tab) => tab.submit('/exit'),
  },
});
