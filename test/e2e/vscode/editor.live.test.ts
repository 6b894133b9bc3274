// The extension in the real editor. One editor serves every test, and each test closes the terminals that it opened.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, afterEach, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { PLUGIN_RECORD_MS } from '../../../packages/vscode-extension/src/timing.ts';
import { driverOf } from '../../harness/drivers/index.ts';
import { call } from '../../harness/mock/replies.ts';
import { needs } from '../../harness/needs.ts';
import { DIRIGO } from '../../harness/paths.ts';
import { createSandbox, type Sandbox } from '../../harness/sandbox.ts';
import { createSession } from '../../harness/session.ts';
import { SSHD, startSshd } from '../../harness/sshd.ts';
import { both, gone, KEYS, quote } from '../../harness/tab.ts';
import { sleep } from '../../harness/until.ts';
import {
  approvedTurn,
  askPermission,
  failedTurn,
  finish,
  interruptedTurn,
  promptThen,
  slowAnswer,
} from '../../scenarios/steps.ts';
import { copyPlugin, lineFor, startServer } from '../tmux/server.ts';
import { addEditor, addHidingExtension, hasEditor, startEditor } from './editor.ts';
import { GAPS } from './gaps.ts';
import { localAgent, printer } from './programs.ts';
import type { Window } from './window.ts';

/** Long enough for a wrong mark or a second notification to come. */
const DWELL_MS = 1000;
const CLIS = ['claude', 'codex', 'opencode'].map(driverOf);

/** Codex first asks to trust the hooks. Only its own OSC 7501 tells of that dialog. */
async function startWithReview(session) {
  session.launch(session.cli.command);
  await session.expect('waiting', await session.tab.sees('Hooks need review', 60_000));
  await session.expect('cleared', await session.cli.ready(session.tab));
}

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
    const task = { label: 'task', type: 'shell', command: './task.sh', group: { kind: 'build', isDefault: true } };
    sandbox.write(join(sandbox.project, '.vscode/tasks.json'), {
      version: '2.0.0',
      tasks: [{ ...task, problemMatcher: [] }],
    });
    sandbox.write(join(sandbox.home, 'other/.vscode/settings.json'), { 'dirigo.notify.completed': true });
    addHidingExtension(sandbox, join(sandbox.project, 'hidden.sh'));
    await dirigo('setup', '--yes', 'vscode');
    editor = await startEditor(sandbox);
    window = await editor.open();
    await window.openView();
  });

  afterEach(async () => {
    await window.setPause();
    await window.setFocus(true);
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

    // Now that docs is seen, the rows change places. A click in that moment would miss.
    await window.waitFor(() => window.shown().view.at(-1).startsWith('docs'), 'the view has its new order');
    await sleep(DWELL_MS);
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

  test('only one of two windows tells: the one with the focus, or else the one with the agent', async () => {
    const other = await editor.open(join(sandbox.home, 'other'));
    onTestFinished(() => other.page.close());
    const agents = [];
    for (const name of ['one', 'two', 'three']) agents.push(await start(localAgent(sandbox, name)));
    await window.newTerminal();
    await other.setFocus(true);
    await window.setFocus(false);
    const tells = (where: Window, count: number) =>
      where.waitFor(() => where.notices.length >= count, 'a notification');
    const told = () => [window, other].map(({ notices }) => notices.map((text) => text.split(' ')[0]));

    // Each change of focus has reached both extensions once they have drawn a later change.
    async function turn(agent, counts: string) {
      agent.set('running');
      for (const each of [window, other]) await each.waitFor(() => each.shown().counts === counts, counts);
      agent.set('waiting');
    }
    await turn(agents[0], '● 1');
    await tells(other, 1);
    await other.setFocus(false);
    await turn(agents[1], '◆ 1 ● 1');
    await tells(window, 1);
    await window.setFocus(true);
    await turn(agents[2], '◆ 2 ● 1');
    await tells(window, 2);
    await other.waitFor(() => other.shown().counts === '◆ 3', 'the other window knows of it');
    await sleep(DWELL_MS);
    expect(told()).toEqual([['two', 'three'], ['one']]);
  });

  test('an agent that has a record, a packet and OSC 7501 is told of once, and its notification takes no key', async () => {
    const agent = await start(localAgent(sandbox, 'twice'));
    const keys = await start({ command: 'echo keys $((6 * 7)); cat -v', cue: 'keys 42' });
    const tab = window.asTab(0, 'twice');
    // The output comes long after the record, as it does behind a spinner.
    await window.setPause(2000);
    for (const state of ['running', 'waiting']) {
      agent.set(state);
      await window.waitFor(() => tab.states().at(-1) === state, state);
    }
    await window.waitFor(() => window.shown().notices.length > 0, 'a notification');
    await window.press(KEYS.escape);
    await window.sees(both(keys.cue, '^['));

    // The editor folds a notification into an equal one that is still open.
    await window.command('clearNotices');
    await window.waitFor(() => window.shown().notices.length === 0, 'no notification');
    await sleep(2000 + PLUGIN_RECORD_MS + DWELL_MS);
    expect([tab.states(), window.notices.length]).toEqual([['running', 'waiting'], 1]);
    await lists('twice waiting');
  });

  test.runIf(needs('tmux'))('a tab with tmux has the mark of its session, and `jump` reaches the pane', async () => {
    const { tmux, ...server } = await startServer(sandbox, [lineFor(copyPlugin(sandbox))]);
    onTestFinished(() => tmux('kill-server').then(undefined, () => {}));
    const [inside, apart] = [localAgent(sandbox, 'inside'), localAgent(sandbox, 'apart')];
    await server.window(inside.command);
    await server.session('apart', apart.command);
    await start({ command: `tmux -S ${join(sandbox.root, 'tmux')} attach -t main`, cue: '[main]' });
    await window.newTerminal();
    apart.set('waiting');
    await lists('apart waiting');
    inside.set('running');
    await window.hasMarks('● -');
    apart.set('clear');
    await lists('inside running');

    // After a reload the editor gives no output, so these marks can only come from the record.
    await window.reload();
    await window.hasMarks('● -');
    inside.set('waiting');
    await window.hasMarks('◆ -');
    await window.waitFor(() => window.notices.some((text) => text.startsWith('inside is waiting')), 'a notification');
    await dirigo('jump');
    await window.sees(inside.cue);
    expect(window.shown().tabs[0].isActive).toBe(true);
    await tmux('switch-client', '-t', 'apart');
    inside.set('running');
    await window.hasMarks('- -');
    await tmux('kill-server');
  });

  test('a dialog that is known only from the output ends when a spinner turns, though its end is held back', async () => {
    await window.newTerminal();
    const far = await start(printer(sandbox, 'far'));
    far.packet('waiting');
    await window.hasMarks('- ◆');
    await window.setPause(60_000);
    onTestFinished(far.spin());
    far.packet('running');
    await window.hasMarks('- ●');
  });

  test(`gap: ${GAPS.spinner.title}`, async () => {
    await window.newTerminal();
    const far = await start(printer(sandbox, 'far'));
    const tab = window.asTab(1, 'far');
    await window.setPause(3000);
    const stop = far.spin();
    onTestFinished(stop);
    far.packet('running');
    await sleep(3000 + DWELL_MS);
    expect(tab.states()).toEqual([]);
    far.packet('completed');
    stop();
    await window.hasMarks('- ✓');
  });

  test(`gap: ${GAPS.reload.title}`, async () => {
    await window.newTerminal();
    const far = await start(printer(sandbox, 'far'));
    far.packet('running');
    await window.hasMarks('- ●');
    await window.reload();
    await window.hasMarks('- -');
    await window.clickTab(1);
    const tab = window.asTab(1, 'far');
    far.packet('waiting');
    far.print('a dialog');
    await window.sees('a dialog');
    await sleep(DWELL_MS);
    expect(tab.states()).toEqual([]);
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
    await window.setFrame(150);
    const sessions = [];
    for (const [index, cli] of CLIS.entries()) {
      await window.newTerminal();
      const session = createSession(sandbox, cli, window.asTab(index + 1, cli.name));
      // A tab shows no reason.
      const { expect: expectMark } = session;
      session.expect = (state, cue) => expectMark(state, cue);
      await (cli.name === 'codex' ? startWithReview(session) : session.start());
      await approvedTurn(session);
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
      // A terminal is resized when it is first shown. OpenCode then asks for its size, and reads an Esc that comes just
      // before the answer as part of that. So it gets Ctrl-C, which starts no sequence.
      await (cli.name === 'opencode' ? cli.keys.dismiss : cli.keys.deny)(tab);
      await window.sees(gone(cli.cues.permission));
      await window.waitFor(() => window.shown().tabs[index + 1].mark === '■', `${cli.name} is interrupted`);
    }
  }, 900_000);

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
