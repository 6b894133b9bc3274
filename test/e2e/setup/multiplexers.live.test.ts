// What shows in the multiplexers that have no plugin.
import { execFileSync } from 'node:child_process';
import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { rcLine } from '../../../packages/cli/src/shell/rc-line.ts';
import { needs } from '../../harness/needs.ts';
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

/** Starts a multiplexer with the bar that doctor advises, and in it a command that works until the test ends. */
async function startWithBar(user, program, env, settingsOf) {
  symlinkSync(
    execFileSync('sh', ['-c', `command -v ${program}`], { encoding: 'utf8' }).trim(),
    join(user.bin, program),
  );
  user.write(join(user.home, '.bashrc'), rcLine('bash', join(user.store, 'bin/shell')));
  const found = await user.doctor(env);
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
