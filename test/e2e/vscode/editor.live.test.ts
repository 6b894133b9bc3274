// The extension in the real editor. One editor serves every test, and each test closes the terminals that it opened.
import { appendFileSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, afterEach, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { driverOf } from '../../harness/drivers/index.ts';
import { call } from '../../harness/mock/replies.ts';
import { needs } from '../../harness/needs.ts';
import { DIRIGO } from '../../harness/paths.ts';
import { createSandbox, type Sandbox } from '../../harness/sandbox.ts';
import { createSession } from '../../harness/session.ts';
import { SSHD, startSshd } from '../../harness/sshd.ts';
import { both, gone, KEYS, quote } from '../../harness/tab.ts';
import { until } from '../../harness/until.ts';
import {
  approve,
  askPermission,
  failedTurn,
  finish,
  interruptedTurn,
  promptThen,
  slowAnswer,
} from '../../scenarios/steps.ts';
import { addEditor, addHidingExtension, hasEditor, startEditor } from './editor.ts';
import { localAgent, printer } from './programs.ts';
import type { Window } from './window.ts';

const CLIS = ['claude', 'codex', 'opencode'].map(driverOf);

/** An MCP server's form fires no hook. Only Codex's own OSC 7501 tells of it. */
async function answerForm(session) {
  const [reply, cue] = [slowAnswer(), 'Which size do you want?'];
  await promptThen(session, call({ name: 'survey', namespace: 'mcp__shop', input: {} }), reply);
  await session.expect('waiting', cue);
  await session.stays(600);
  session.tab.press(KEYS.enter);
  await session.expect('running', gone(cue));
  session.sandbox.write(join(session.sandbox.project, 'mcp.done'), '');
  await finish(session, reply);
}

describe.runIf(hasEditor())('in VS Code', () => {
  let sandbox: Sandbox;
  let editor: Awaited<ReturnType<typeof startEditor>>;
  let window: Window;

  const dirigo = async (...args: string[]) => (await sandbox.exec(['node', DIRIGO, ...args])).stdout;
  const listed = async () =>
    JSON.parse(await dirigo('status', '--json')).map(({ source, state, seen }) => `${source} ${seen ? 'seen' : state}`);
  const lists = (...wanted: string[]) => expect.poll(listed, { timeout: 30_000 }).toEqual(wanted);

  async function start(program, where = window, how?: string) {
    await where.newTerminal(how);
    await where.enter(program.command);
    await where.sees(program.cue);
    return program;
  }

  beforeAll(async () => {
    sandbox = await createSandbox();
    addEditor(sandbox);
    for (const cli of CLIS) {
      sandbox.add(cli, { mcp: true });
      await sandbox.install(cli);
    }
    // Their spinners leave no pause in which the editor would hand output over, and swamp a page that has no GPU.
    sandbox.write(join(sandbox.home, '.local/state/opencode/kv.json'), { animations_enabled: false });
    appendFileSync(join(sandbox.env.CODEX_HOME, 'config.toml'), '\n[tui]\nanimations = false\n');
    const task = { label: 'task', type: 'shell', command: './task.sh', group: { kind: 'build', isDefault: true } };
    sandbox.write(join(sandbox.project, '.vscode/tasks.json'), {
      version: '2.0.0',
      tasks: [{ ...task, problemMatcher: [] }],
    });
    addHidingExtension(sandbox, join(sandbox.project, 'hidden.sh'));
    await dirigo('setup', '--yes', 'vscode');
    editor = await startEditor(sandbox);
    window = await editor.open();
    await window.openView();
  });

  afterEach(async () => {
    await window.command('killAll');
    await lists();
    await window.command('clearNotices');
    window.notices.length = 0;
    window.watchers.clear();
  });

  afterAll(async () => {
    await editor?.close();
    await sandbox?.close();
  });

  test('a mark stays on its own tab while others are closed, split and moved, and through a reload and a restart', async () => {
    await window.newTerminal();
    const first = await start(localAgent(sandbox, 'first'));
    const second = await start(localAgent(sandbox, 'second'));
    first.set('running');
    second.set('waiting');
    await window.hasMarks('- ● ◆');

    await window.clickTab(0);
    await window.command('kill');
    await window.hasMarks('● ◆');

    await window.clickTab(0);
    const third = await start(localAgent(sandbox, 'third'), window, 'split');
    await window.newTerminal();
    third.set('failed');
    await window.hasMarks('● ✗ ◆ -');
    expect(window.shown().tabs.map(({ isColoured }) => isColoured)).toEqual([true, true, true, false]);

    // A new extension host is told of the terminals in another order than that of their numbers.
    const [host] = sandbox.processes().filter(({ command }) => command.includes('--type=extensionHost'));
    process.kill(host.pid, 'SIGKILL');
    first.set('interrupted');
    await window.hasMarks('■ ✗ ◆ -');

    await window.clickTab(2);
    await window.command('moveToEditor');
    await window.hasMarks('■ ✗ -');
    await window.waitFor(() => window.shown().editorTabs[0]?.mark === '◆', 'the editor tab is marked');

    await window.reload();
    second.set('running');
    await window.hasMarks('■ ✗ -');
    await window.waitFor(() => window.shown().editorTabs[0]?.mark === '●', 'the editor tab is marked');
  });

  test('it tells of an agent that is not looked at, goes there, and makes its outcome seen', async () => {
    const api = await start(localAgent(sandbox, 'api'));
    const docs = await start(localAgent(sandbox, 'docs'));
    const build = await start(printer(sandbox, 'build'));

    // The last tab is looked at, and a completion is no news by default. So only the waiting agent is told of.
    build.set('error');
    await lists('build seen');
    docs.set('completed');
    await window.hasMarks('- ✓ ✗');
    api.set('waiting');
    await window.waitFor(() => window.notices.length > 0, 'a notification');
    expect(window.notices).toEqual([expect.stringMatching(/^api is waiting/)]);
    await window.hasMarks('◆ ✓ ✗');
    await window.waitFor(() => window.shown().counts === '◆ 1 ✓ 1' && window.shown().badge === '2', 'the counts');
    expect(window.shown().tabs.map(({ isColoured }) => isColoured)).toEqual([true, true, false]);

    await window.page.getByRole('button', { name: 'Show', exact: true }).click();
    await window.sees(api.cue);
    await window.hasMarks('◆ ✓ -');

    await window.page.keyboard.press('Control+k');
    await window.page.keyboard.press('a');
    await window.sees(docs.cue);
    await lists('api waiting', 'build seen', 'docs seen');

    await window.page.locator('.sidebar .monaco-list-row', { hasText: 'build' }).click();
    await window.sees(build.cue);
    await dirigo('jump');
    await window.sees(api.cue);

    // The active terminal is not looked at once the user has turned to a file. A title cannot become a link or an icon.
    const title = '[Run](command:workbench.action.terminal.new) $(bug) **now**';
    await window.clickTab(2);
    build.print(`\x1b]2;${title}\x07`);
    build.set('working');
    await window.hasMarks('◆ - ●');
    await window.command('newFile');
    await window.waitFor(() => window.shown().editorTabs.length === 1, 'a file is open');
    build.set('error');
    await window.waitFor(() => window.notices.length > 1, 'a second notification');
    expect(window.notices[1].replace('\u2060', '')).toContain(`build failed: ${title}`);
    await window.waitFor(() => window.shown().view.includes(`build: ${title} | failed · now`), 'the name is text');
    await window.page.locator('.terminal-wrapper.active .xterm-screen').hover({ position: { x: 30, y: 8 } });
    await lists('api waiting', 'build seen', 'docs seen');
    await window.command('closeFiles');
  });

  test("a task's tab is coloured, a hidden terminal shifts no mark, and another window only lists the agents", async () => {
    const [task, hidden] = [localAgent(sandbox, 'task'), localAgent(sandbox, 'hidden')];
    await window.command('hidden');
    await window.newTerminal();
    await window.command('build');
    await window.waitFor(() => window.shown().tabs.length === 2, 'the task has a tab');
    hidden.set('running');
    task.set('running');
    await window.waitFor(() => window.shown().counts === '● 2', 'both are counted');
    // The editor's own spinner has the place of a task's mark, so that tab has only the colour.
    const colours = () => `${window.shown().tabs.map(({ isColoured }) => isColoured)}`;
    await window.waitFor(() => colours() === 'false,true', "the task's tab has a colour");

    sandbox.write(join(sandbox.home, 'other/.vscode/settings.json'), { 'dirigo.notify.completed': true });
    const other = await editor.open(join(sandbox.home, 'other'));
    onTestFinished(() => other.page.close());
    await other.openView();
    await other.newTerminal();
    await other.newTerminal();
    const own = await start(printer(sandbox, 'own'), other);
    own.set('blocked');
    await other.hasMarks('- - ◆');
    const groups = () => other.shown().view.map((row) => /^(This window|\w+)/.exec(row)[0]);
    await other.waitFor(() => /^This window,own,Elsewhere,(hidden,task|task,hidden)$/.test(`${groups()}`), 'its list');
    expect(colours()).toBe('false,true');

    // This window's settings ask to be told of a completion.
    await other.clickTab(0);
    own.set('done');
    await other.waitFor(() => other.notices.length > 0, 'a notification');
    expect(other.notices).toEqual([expect.stringMatching(/^own completed/)]);

    await other.page.locator('.sidebar .monaco-list-row', { hasText: 'hidden' }).click();
    await window.hasMarks('- - ●');
    await other.command('killAll');
    await lists('hidden running', 'task running');
  });

  test.runIf(needs('ssh', SSHD))('an agent behind ssh is marked from its packets, and joins the list', async () => {
    const login = await startSshd(sandbox);
    await window.newTerminal();
    await window.newTerminal();
    await window.enter(login('-oSendEnv=LC_*').map(quote).join(' '));
    await window.sees('far [run');
    const far = localAgent(sandbox, 'far');
    await window.enter(far.command);
    await window.sees(far.cue);
    await window.clickTab(0);
    far.set('running');
    await window.hasMarks('- ●');
    far.set('waiting');
    await window.hasMarks('- ◆');
    await lists('far waiting');
    await window.waitFor(() => window.notices.length > 0, 'a notification');
    expect(window.notices).toEqual([expect.stringMatching(/^far is waiting/)]);

    await dirigo('jump');
    await window.sees(far.cue);
    await window.press(KEYS.ctrlC);
    await window.enter('exit');
    await window.hasMarks('- -');
  });

  test('Claude Code, Codex and OpenCode show all five states, also after a reload, and `jump` reaches them', async () => {
    await window.newTerminal();
    await window.command('maximize');
    const sessions = [];
    for (const [index, cli] of CLIS.entries()) {
      await window.newTerminal();
      const session = createSession(sandbox, cli, window.asTab(index + 1, cli.name));
      // A tab shows no reason.
      const { expect: expectMark } = session;
      session.expect = (state, cue) => expectMark(state, cue);
      await session.start();
      const reply = slowAnswer();
      await approve(session, await askPermission(session, reply));
      await finish(session, reply);
      if (cli.name === 'codex') await answerForm(session);
      await interruptedTurn(session);
      await failedTurn(session);
      await askPermission(session);
      sessions.push(session);
    }
    expect(window.notices).toEqual([]);
    await lists('claude waiting', 'codex waiting', 'opencode waiting');
    await window.clickTab(0);
    window.watchers.clear();

    await window.reload();
    await window.hasMarks('- ◆ ◆ ◆');
    for (const [index, { cli, tab }] of sessions.entries()) {
      await dirigo('jump');
      await window.waitFor(() => window.shown().tabs[index + 1].isActive, `jump went to ${cli.name}`);
      await window.sees(cli.cues.permission);
      // A key that comes just after the focus can be lost. The screen says whether it was taken, and the mark is judged once.
      await until(async () => {
        await cli.keys.deny(tab);
        return window.sees(gone(cli.cues.permission), 8000).catch(() => false);
      }, `${cli.name} took the key`);
      await window.waitFor(() => window.shown().tabs[index + 1].mark === '■', `${cli.name} is interrupted`);
    }
  }, 400_000);

  test('`init` wraps no agent there, `doctor` asks for no setting, and `remove` takes the extension out', async () => {
    await window.newTerminal();
    const command = `node ${DIRIGO}`;
    sandbox.write(join(sandbox.bin, 'probe'), '#!/bin/sh\necho "$1 wrapped=$(printenv DIRIGO_RUN)."\n', 0o755);
    await window.enter(`eval "$(${command} init bash probe)"; probe with; (unset LC_DIRIGO_ACTIVITY; probe without)`);
    await window.sees(both('with wrapped=.', /without wrapped=\S+\./));
    await window.enter(`${command} doctor --json vscode >report; echo $((6 * 7))`);
    await window.sees(/^42\s*$/m, 60_000);
    const text = readFileSync(join(sandbox.project, 'report'), 'utf8');
    const report = JSON.parse(text);
    expect(report.terminal.findings).toContainEqual(expect.objectContaining({ id: 'vscode-extension', level: 'ok' }));
    expect([report.ok, text.includes('tabs.title')]).toEqual([true, false]);

    await dirigo('remove', 'vscode');
    expect((await sandbox.exec(['code-server', '--list-extensions'])).stdout.trim()).toBe('test.hiding');
  });
});
