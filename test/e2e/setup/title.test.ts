// What shows in a terminal that has only a title, and in the multiplexers that have no plugin.
import { execFileSync } from 'node:child_process';
import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { needs } from '../../harness/needs.ts';
import { sleep, until } from '../../harness/until.ts';
import { openShell, TITLE_ONLY } from './shell.ts';
import { STAND_IN, withUser } from './user.ts';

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
    await tab.enter("printf '\\033]0;mine\\007'; dirigo doctor --play");
    const marked = () => tab.titles.filter((title) => /^[●◆✓✗■]/.test(title));
    expect(marked()).toEqual(['●', '◆', '✓', '✗', '■'].map((mark) => `${mark} dirigo`));
    expect(tab.titles.at(-1)).toBe('mine');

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
    await tab.enter("dirigo run -- true; printf '\\033]0;next\\007'; sleep 1.5");
    await sleep(500);
    expect(tab.titles.slice(-3)).toEqual(['✓ true', 'next', 'prompt']);
  }));

test('in VS Code doctor names the tab title setting, until it is set', () =>
  withSetUpUser(async (user) => {
    const vsCode = { TERM_PROGRAM: 'vscode', DIRIGO_INIT: 'bash' };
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

/** Starts a multiplexer with the bar that doctor advises, and in it a command that works until the test ends. */
async function startWithBar(user, program, env, settingsOf) {
  symlinkSync(
    execFileSync('sh', ['-c', `command -v ${program}`], { encoding: 'utf8' }).trim(),
    join(user.bin, program),
  );
  const found = await user.doctor({ ...env, DIRIGO_INIT: 'bash' });
  expect(Object.keys(found)).toEqual(['code', program]);
  for (const [path, text] of Object.entries(settingsOf(found[program].cure.lines.join('\n')))) {
    user.write(join(user.home, path), text);
  }
  const sockets = { SCREENDIR: join(user.tmp, 's'), ZELLIJ_SOCKET_DIR: join(user.tmp, 'z') };
  const tab = await openShell(user, 'bash', { env: { ...sockets, SHELL: '/bin/sh' } });
  tab.press(`clear; PS1='inside> ' ${program}\r`);
  await tab.sees(/^\W?inside>/m, 60_000);
  tab.press('dirigo run -- sleep 600\r');
  return tab;
}

test.runIf(needs('zellij'))(
  "in zellij the pane's frame is marked, and the advised bar counts another tab's agent",
  () =>
    withSetUpUser(async (user) => {
      const tab = await startWithBar(user, 'zellij', { ZELLIJ: '0' }, (lines) => ({
        '.config/zellij/config.kdl': 'show_startup_tips false\nshow_release_notes false\n',
        '.config/zellij/layouts/default.kdl': `layout {\ndefault_tab_template {\npane size=1 borderless=true { plugin location="tab-bar"; }\nchildren\n${lines}\n}\n}\n`,
      }));
      await tab.sees('┌ ● sleep');
      await tab.sees(/Tab #1/);
      expect(tab.screen().split('\n')[0]).not.toContain('●');
      await user.exec(['zellij', 'action', 'new-tab'], {
        env: { ...user.env, ZELLIJ_SOCKET_DIR: join(user.tmp, 'z') },
      });
      await tab.sees((screen) => screen.includes('Tab #2') && !screen.includes('● sleep') && screen.includes('●1'));
    }),
);

test.runIf(needs('screen'))(
  "in GNU screen the window's title is marked, and the advised line counts another window's agent",
  () =>
    withSetUpUser(async (user) => {
      const tab = await startWithBar(user, 'screen', { STY: '1.test' }, (lines) => ({
        '.screenrc': `startup_message off\n${lines}\n`,
      }));
      await tab.sees('[running] sleep');
      tab.press('\x01c');
      await tab.sees((screen) => !screen.includes('[running] sleep') && screen.includes('●1'));
    }),
);
