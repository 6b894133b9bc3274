import { join } from 'node:path';
import { name, tested, title } from '../../../packages/pi-extension/src/cli.ts';
import { fold } from '../../../packages/pi-extension/src/fold.ts';
import { binOf } from '../install-cli.ts';
import { ROOT } from '../paths.ts';
import { sources } from '../sources/pi.ts';
import { both, gone, KEYS } from '../tab.ts';
import { among, type Driver } from './driver.ts';

const npmPackage = '@earendil-works/pi-coding-agent';
const PI_SUBAGENTS = { name: 'pi-subagents', title: 'pi-subagents', version: '0.88.1', npmPackage: 'pi-subagents' };
const BUSY = /Working|Retrying|Compacting/;
const PERMISSION = 'Allow this command?';

/** pi leaves approvals, questions and subagents to extensions. Two of these are examples from its own package. */
function extensionsOf(driver, backgroundSubagents: boolean) {
  const example = (file) => join(binOf(driver), '..', npmPackage, 'examples/extensions', file);
  const extensions = [join(ROOT, 'test/harness/drivers/pi-extension.js'), example('question.ts')];
  // The package's tool has the same name as the example's.
  return backgroundSubagents
    ? { extensions, packages: [join(binOf(PI_SUBAGENTS), '..', PI_SUBAGENTS.npmPackage)] }
    : { extensions: [...extensions, example('subagent')] };
}

export function pi(version = tested.main): Driver {
  const bash = (command) => ({ name: 'bash', input: { command } });
  return {
    name,
    title,
    version,
    npmPackage,
    addOns: [PI_SUBAGENTS],
    homeVariable: 'PI_CODING_AGENT_DIR',
    inProcess: true,
    node: '22.19',
    fold,
    sources,
    eventKinds: {
      ends: (event) => among('settled', 'compacted', 'shell-ended', 'reset')(event) || event.working === false,
      opens: (event) => among('started', 'compacting', 'shell')(event) || event.working,
    },
    command: ['pi'],
    headless: (prompt) => ['pi', '-p', prompt],
    resume: ['--continue'],

    configure({ home, model, write }, { fewRetries = false, backgroundSubagents = false } = {}) {
      const folder = join(home, '.pi/agent');
      write(join(folder, 'models.json'), {
        providers: {
          mock: { baseUrl: `${model.url}/v1`, api: 'openai-completions', apiKey: 'mock', models: [{ id: 'mock' }] },
        },
      });
      write(join(folder, 'settings.json'), {
        defaultProvider: 'mock',
        defaultModel: 'mock',
        lastChangelogVersion: version,
        ...extensionsOf(this, backgroundSubagents),
        // With the default, a conversation as short as a scenario's has nothing to compact.
        compaction: { keepRecentTokens: 1 },
        ...(fewRetries && { retry: { maxRetries: 1, baseDelayMs: 100 } }),
      });
      write(join(folder, 'agents/worker.md'), '---\nname: worker\ndescription: Does a side job\n---\nWork.\n');
      // It would otherwise look for updates, and download `fd` and `rg`.
      return { PI_OFFLINE: '1' };
    },
    installCommands: (_, repo) => [['pi', 'install', join(repo, 'marketplace/pi')]],
    ready: (tab) => tab.sees('The test extension is ready'),

    cues: {
      busy: BUSY,
      permission: PERMISSION,
      question: 'Esc to cancel',
      interrupted: /aborted/,
      denied: both(gone(PERMISSION), gone(BUSY)),
      failed: both('The mock model refused', gone(BUSY)),
      compacted: both(/Compacted/i, gone(BUSY)),
    },

    tools: {
      guarded: bash,
      allowed: (command) => bash(`sh ${command}`),
      question: () => ({
        name: 'question',
        input: { question: 'Which colour?', options: [{ label: 'Red' }, { label: 'Blue' }] },
      }),
      subagent: (task) => [{ name: 'subagent', input: { agent: 'worker', task } }],
      backgroundSubagent: (task) => ({ name: 'subagent', input: { agent: 'worker', task, async: true } }),
    },

    keys: {
      approve: (tab) => tab.press(KEYS.enter),
      deny: (tab) => tab.press(KEYS.down + KEYS.enter),
      denyWithNote: (tab) => tab.press(KEYS.down + KEYS.down + KEYS.enter),
      dismiss: (tab) => tab.press(KEYS.escape),
      answer: (tab) => tab.press(KEYS.enter),
      interrupt: (tab) => tab.press(KEYS.escape),
      async queue(tab, prompt) {
        await tab.type(prompt);
        tab.press(KEYS.escape + KEYS.enter);
      },
      steer: (tab, prompt) => tab.submit(prompt),
      shell: (tab, command) => tab.submit(`!${command}`),
      reset: (tab) => tab.submit('/new'),
      exit: (tab) => tab.submit('/quit'),
    },

    isCompaction: (body) => !body.tools?.length,
    interruptsSubagents: true,
    headlessSubagents: true,
  };
}
