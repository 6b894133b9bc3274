// What shows in a terminal that has only a title.
import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { rcLine } from '../../../packages/cli/src/shell/rc-line.ts';
import { needs } from '../../harness/needs.ts';
import { KEYS } from '../../harness/tab.ts';
import { until } from '../../harness/until.ts';
import { openShell, TITLE_ONLY } from './shell.ts';
import { STAND_IN, withUser } from './user.ts';

const RC = process.platform === 'darwin' ? '.bash_profile' : '.bashrc';
const lineOf = (user, shell = 'bash') => `${rcLine(shell, join(user.store, 'bin/shell'))}\n`;

const withSetUpUser = (use) =>
  withUser(
    [STAND_IN],
    async (user) => {
      user.env.PATH += `:${user.home}/.local/bin`;
      await user.setup('opencode');
      return use(user);
    },
    TITLE_ONLY,
  );

test('doctor --play and send mark the title', () =>
  withSetUpUser(async (user) => {
    const tab = await openShell(user, 'bash');
    tab.press("printf '\\033]0;mine\\007'; dirigo doctor --play\r");
    await tab.titled(/^● dirigo$/);
    tab.press(KEYS.ctrlC);
    await tab.titled(/^mine$/);
    await tab.sees(/ready> *\n*$/);

    await tab.enter('dirigo send failed --source make');
    expect(tab.titles.at(-1)).toBe('✗ make');
    await tab.enter('dirigo send clear --source make');
    for (const variable of ['LC_DIRIGO_ACTIVITY=2', 'DIRIGO_OUTPUTS=off'])
      await tab.enter(`${variable} dirigo send waiting`);
    expect(await tab.enter('TERM=linux dirigo send waiting')).toContain('no title to mark');
    expect(tab.titles.at(-1)).toBe('');
  }));

test("a command's outcome stays in the title, also under a prompt that sets one, but not over the next command", () =>
  withSetUpUser(async (user) => {
    const tab = await openShell(user, 'bash');
    await tab.enter('dirigo run -- true');
    expect(tab.titles.at(-1)).toBe('✓ true');

    await tab.enter("PS1='\\[\\e]0;prompt\\a\\]ready> '");
    await tab.enter('dirigo run -- false');
    await until(
      () => /✗ false.*prompt.*✗ false$/.test(tab.titles.join()),
      () => `the outcome after the prompt, in ${tab.titles}`,
    );
    tab.press("dirigo run -- true; printf '\\033]0;next\\007'; head -n 1\r");
    await tab.titled(/^next$/);
    await until(() => !user.processes().some(({ command }) => command.includes('title-again')), 'the second look');
    tab.press(KEYS.enter);
    await tab.titled(/^prompt$/);
    expect(tab.titles.slice(-3)).toEqual(['✓ true', 'next', 'prompt']);
  }));

test('in VS Code doctor names the tab title setting, until it is set', () =>
  withSetUpUser(async (user) => {
    const vsCode = { TERM_PROGRAM: 'vscode' };
    user.write(join(user.home, RC), lineOf(user));
    // As over ssh, the user's settings are out of reach.
    expect(await user.doctor(vsCode)).toMatchObject({ code: 0, 'vscode-title': { level: 'note' } });
    const file = join(
      user.home,
      process.platform === 'darwin' ? 'Library/Application Support' : '.config',
      'Code/User/settings.json',
    );
    user.write(file, '{}');
    const found = await user.doctor(vsCode);
    expect(found).toMatchObject({ code: 1, 'vscode-title': { cure: { text: expect.stringContaining('Code/User') } } });
    const [setting] = found['vscode-title'].cure.lines;
    user.write(file, `{\n// ${setting}\n}`);
    expect((await user.doctor(vsCode)).code).toBe(1);
    user.write(file, `\uFEFF{\r\n  ${setting}\r\n}`);
    expect(await user.doctor(vsCode)).toEqual({ code: 0 });
  }));

test('doctor says where a title does not reach the tab', () =>
  withSetUpUser(async (user) => {
    user.write(join(user.home, RC), lineOf(user));
    expect(await user.doctor({ TERM_PROGRAM: 'zed' })).toMatchObject({ code: 1, 'zed-title': {} });
    const jetBrains = { TERMINAL_EMULATOR: 'JetBrains-JediTerm' };
    expect(await user.doctor(jetBrains)).toMatchObject({ code: 0, 'jetbrains-title': { level: 'note' } });
  }));

test.runIf(needs('zsh', 'fish'))('doctor asks the shell what it starts', () =>
  withSetUpUser(async (user) => {
    const fish = '.config/fish/config.fish';
    user.write(join(user.home, '.local/share/fish/generated_completions/none'), '');
    for (const [shell, file, text, wanted] of [
      ['bash', RC, `alias opencode='A=b opencode -c'\n${lineOf(user)}`, []],
      ['bash', RC, `${lineOf(user)}alias opencode=${user.bin}/opencode`, ['not-wrapped']],
      ['bash', RC, `return\n${lineOf(user)}`, ['no-output']],
      ['bash', RC, `${lineOf(user)}exec true`, ['title-unknown']],
      ['zsh', '.zshrc', `alias opencode=${user.bin}/opencode\n${lineOf(user, 'zsh')}`, []],
      ['zsh', '.zshrc', `opencode() { cd && command opencode }\n${lineOf(user, 'zsh')}`, ['not-wrapped']],
      ['fish', fish, lineOf(user, 'fish'), []],
    ]) {
      user.write(join(user.home, file), shell === 'zsh' ? `HISTFILE=~/.zsh_history SAVEHIST=9\n${text}` : text);
      const { code, ...found } = await user.doctor({ SHELL: shell });
      expect([text, Object.keys(found)]).toEqual([text, wanted]);
    }
    expect(Object.keys(user.files()).filter((path) => path.includes('history'))).toEqual([]);
  }),
);

test("an agent that gets on the PATH after Dirigo's line is wrapped in the usual folders, and doctor cures the others", () =>
  withSetUpUser(async (user) => {
    const program = readFileSync(join(user.bin, 'opencode'), 'utf8');
    async function doctorWith(folder: string, more = '') {
      user.write(join(user.home, folder, 'opencode'), program, 0o755);
      user.write(join(user.home, RC), `PATH=/usr/bin:/bin\n${lineOf(user)}${more}\nPATH=$PATH:~/${folder}\n`);
      const found = await user.doctor({ SHELL: 'bash' });
      rmSync(join(user.home, folder, 'opencode'));
      return found;
    }
    for (const folder of ['.local/bin', 'bin']) expect(await doctorWith(folder)).toEqual({ code: 0 });
    const { lines } = (await doctorWith('later'))['not-wrapped'].cure;
    expect(await doctorWith('later', lines.join('\n'))).toEqual({ code: 0 });
  }));

test('doctor judges the shell that it was typed in', () =>
  withSetUpUser(async (user) => {
    Object.assign(user.env, { SHELL: '/bin/zsh', DIRIGO_INIT: 'zsh' });
    user.write(join(user.home, '.zshrc'), lineOf(user, 'zsh'));
    const tab = await openShell(user, 'bash');
    expect(await tab.enter('dirigo doctor')).toMatch(/shows no marks by itself.*~\/\.bash/s);
    user.write(join(user.home, '.bashrc'), lineOf(user));
    expect(await tab.enter('dirigo doctor')).toContain('Open a new tab');
    expect(await tab.enter('. ~/.bashrc; dirigo doctor')).toContain('No faults');
  }));
