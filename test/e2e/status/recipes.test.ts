import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, readFileSync, symlinkSync } from 'node:fs';
import { createServer } from 'node:http';
import { dirname, join } from 'node:path';
import { text } from 'node:stream/consumers';
import { expect, onTestFinished, test } from 'vitest';
import { isOnPath, needs, unless } from '../../harness/needs.ts';
import { DIRIGO, ROOT } from '../../harness/paths.ts';
import { withSandbox } from '../../harness/sandbox.ts';
import { until } from '../../harness/until.ts';
import { addNotifier } from './reader.ts';
import { soon } from './soon.ts';
import { startStandIn } from './stand-in.ts';

const PAGE = readFileSync(join(ROOT, 'docs/recipes.md'), 'utf8');

/** Gives `use` the code under a heading, and a user who has Dirigo set up and an agent that runs. */
const withRecipe = (heading: string, use) =>
  withSandbox(async (sandbox) => {
    const code = new RegExp(`^## [^\n]*${heading}.*?\`\`\`\\w+\n(.*?)\`\`\``, 'ms').exec(PAGE)[1];
    const store = join(sandbox.home, '.local/share/dirigo');
    mkdirSync(store, { recursive: true });
    symlinkSync(process.execPath, join(store, 'node'));
    symlinkSync(dirname(DIRIGO), join(store, 'bin'));
    symlinkSync(DIRIGO, join(sandbox.bin, 'dirigo'));
    const agent = await startStandIn(sandbox, 'one', { cwd: '/home/me/my "shop"|bash=x' });
    await agent.report('running');
    const sh = async (script: string) => (await sandbox.exec(['sh', '-c', script])).stdout;
    async function start(script: string) {
      spawn('sh', ['-c', script], { env: sandbox.env, detached: true, stdio: 'ignore' });
      await until(() => sandbox.log().includes('watching'), 'the recipe is watching');
    }
    await use({ sandbox, code, agent, sh, start });
  });

const read = (file: string) => (existsSync(file) ? readFileSync(file, 'utf8') : '');

test.runIf(unless('starship is not installed', isOnPath('starship')))('starship shows the counts', () =>
  withRecipe('starship', async ({ sandbox, code, sh }) => {
    symlinkSync(execFileSync('sh', ['-c', 'command -v starship']).toString().trim(), join(sandbox.bin, 'starship'));
    sandbox.write(join(sandbox.home, '.config/starship.toml'), `command_timeout = 30000\n${code}`);
    expect(await sh('starship prompt')).toContain('●1 ');
  }),
);

test("waybar's commands count, jump and dismiss", () =>
  withRecipe('waybar', async ({ code, agent, sh }) => {
    const { 'custom/dirigo': module } = JSON.parse(`{${code}}`);
    await agent.report('failed');
    expect(await sh(module.exec)).toBe('✗1\n');
    await expect(sh(module['on-click'])).rejects.toThrow('one has no terminal');
    await sh(module['on-click-right']);
    expect(await sh(module.exec)).toBe('');
  }));

test.runIf(needs('jq'))("SwiftBar's script lists the agents, keeps names as text, and jumps", () =>
  withRecipe('SwiftBar', async ({ sandbox, code, agent, sh }) => {
    const script = join(sandbox.root, 'dirigo.2s.sh');
    sandbox.write(script, code, 0o755);
    const line = `running: one /home/me/my "shop" bash=x | bash="${script}" param1=one-${agent.pid} terminal=false`;
    expect(await sh(script)).toBe(`●1\n---\n${line}\n`);
    await expect(sh(`${script} one-${agent.pid}`)).rejects.toThrow('one has no terminal');
  }),
);

test('a sound plays for a wait', () =>
  withRecipe('A sound', async ({ sandbox, code, agent, start }) => {
    const played = join(sandbox.root, 'played');
    sandbox.write(join(sandbox.bin, 'afplay'), `#!/bin/sh\necho "$DIRIGO_STATE" >>${played}\n`, 0o755);
    await start(code);
    await agent.report('completed', 'running', 'waiting');
    await soon(() => read(played)).toBe('waiting\n');
  }));

test.runIf(needs('curl'))('a phone gets one push for a wait', () =>
  withRecipe('phone', async ({ sandbox, code, agent, start }) => {
    const pushes = [];
    const server = createServer(async (request, response) => response.end(`${pushes.push(await text(request))}`));
    await once(server.listen(0, '127.0.0.1'), 'listening');
    onTestFinished(() => void server.close());
    Object.assign(sandbox.env, { TOPIC: `http://127.0.0.1:${server.address().port}/topic`, no_proxy: '127.0.0.1' });
    await start(code);
    await agent.report('waiting');
    await soon(() => pushes).toEqual(['one: waiting in my "shop"|bash=x']);
  }),
);

test('the machine is kept awake from the start of a turn to its end', () =>
  withRecipe('awake', async ({ sandbox, code, agent, start }) => {
    const file = join(sandbox.root, 'awake');
    sandbox.write(
      join(sandbox.bin, 'caffeinate'),
      `#!/bin/sh\nshift; echo on >>${file}; "$@"; echo off >>${file}\n`,
      0o755,
    );
    await start(code);
    await soon(() => read(file)).toBe('on\n');
    await agent.report('completed');
    await soon(() => read(file)).toBe('on\noff\n');
    await agent.report('running');
    await soon(() => read(file)).toBe('on\noff\non\n');
  }));

test.each([
  ['Linux', (code) => /^ExecStart=(.*)/m.exec(code)[1].replaceAll('%h', '"$HOME"')],
  ['macOS', (code) => /-c<\/string>\s*<string>(.*)</.exec(code)[1]],
])('the command that %s starts at login notifies', (platform, commandOf) =>
  withRecipe(`login, on ${platform}`, async ({ sandbox, code, agent, start }) => {
    const file = addNotifier(sandbox);
    await start(commandOf(code));
    await agent.report('failed');
    await soon(() => read(file)).toMatch(/^one failed \|/);
  }),
);
