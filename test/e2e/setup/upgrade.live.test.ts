// What a release installed must be updated and be removed by today's code.
import { existsSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { CLIS } from '../../../packages/cli/src/clis.ts';
import { runningAs } from '../../../packages/installer/src/running.ts';
import { DRIVERS, driverOf } from '../../harness/drivers/index.ts';
import { createSession } from '../../harness/session.ts';
import { plainTurn } from '../../scenarios/steps.ts';
import { withUser } from './user.ts';

const among = (names) => DRIVERS.filter(({ name }) => names.includes(name));
/** The commit of each format version, and the CLIs that it knew. */
const FIRST = { version: 1, commit: '327d347', clis: among(['claude', 'codex', 'opencode', 'grok']) };
const SECOND = {
  version: 2,
  commit: '0ec1654',
  clis: among(['claude', 'codex', 'opencode', 'grok', 'pi', 'copilot', 'gemini']),
};
const LONG_MS = 600_000;

const installRelease = (user, { commit }) =>
  user.exec([process.execPath, user.release(commit), 'setup', '--yes'], { timeout: LONG_MS });

/** Gives the user a plugin of their own, and settings with comments. */
function addOwnFiles(user) {
  for (const path of ['.codex/config.toml', '.grok/config.toml']) {
    user.write(join(user.home, path), `# Mine.\n${readFileSync(join(user.home, path), 'utf8')}`);
  }
  user.write(join(user.home, '.config/opencode/tui.jsonc'), '{\n  // Mine.\n  "theme": "system"\n}\n');
  user.write(join(user.home, '.config/opencode/plugins/mine.js'), 'export default {}');
}

/** Leaves out what a CLI adds as it saves its settings: a `$schema`, and empty lists of plugins. */
const settingsIn = (text) =>
  Object.fromEntries(
    Object.entries(JSON.parse(text)).filter(
      ([key, value]) => key !== '$schema' && !/^(\[\]|\{\})$/.test(JSON.stringify(value)),
    ),
  );

/** Removes Dirigo. The home must then be as it was, except for what the CLIs themselves write. */
async function expectRemoval(user, before) {
  expect(await user.dirigo(['remove'])).toMatchObject({ code: 0 });
  expect(existsSync(user.store)).toBe(false);
  const after = user.files();

  // Claude Code keeps its own state in `.claude.json`.
  const changed = Object.keys(before).filter((path) => before[path] !== after[path] && !path.endsWith('/.claude.json'));
  expect(changed.filter((path) => !path.endsWith('.json'))).toEqual([]);
  for (const path of changed) expect([path, settingsIn(after[path])]).toEqual([path, settingsIn(before[path])]);

  const traces = Object.keys(after).filter((path) => user.namesDirigo(path) || user.namesDirigo(after[path]));
  // Codex's log, and the cache of compiled code that OpenCode's runtime shares with all that it runs.
  // Gemini CLI keeps a signed hash of each extension that it ever installed.
  const kept = /^\.codex\/logs_|^\.bun\/install\/cache\/@t@\/|^\.gemini\/extension_integrity\.json$/;
  expect(traces.filter((path) => !kept.test(path))).toEqual([]);
}

describe.each([FIRST, SECOND])('an install of format $version', (format) => {
  test(
    'is removed',
    () =>
      withUser(format.clis, async (user) => {
        addOwnFiles(user);
        const before = user.files();
        await installRelease(user, format);
        await expectRemoval(user, before);
      }),
    LONG_MS,
  );
});

test(
  'an install of format 1, with dirigo-lean, is updated and then removed',
  () =>
    withUser(FIRST.clis, async (user) => {
      addOwnFiles(user);
      const before = user.files();
      await installRelease(user, FIRST);
      await user.exec(['claude', 'plugin', 'install', 'dirigo-lean@dirigo']);
      // This updates the store, from which Claude Code runs its plugin, and so hides that the install is old.
      await user.setup('opencode');
      expect((await user.setup()).match(/: updated/g)).toHaveLength(3);
      expect((await user.exec(['claude', 'plugin', 'list'])).stdout).not.toContain('lean');
      expect(Object.keys(await user.doctor())).toEqual(['code', 'untrusted']);
      await expectRemoval(user, before);
    }),
  LONG_MS,
);

test(
  'an install of format 2 is updated, each CLI reports with the package deleted, and remove leaves nothing of ours',
  () =>
    withUser(DRIVERS, async (user) => {
      await installRelease(user, SECOND);
      const text = await user.setup();
      for (const { title } of SECOND.clis) expect(text).toMatch(new RegExp(`✓ ${title}: (updated|up to date)`));
      expect(text).toContain('Trust all and continue');
      rmSync(user.repo, { recursive: true });
      user.script = join(user.store, 'bin/dirigo.js');

      for (const cli of DRIVERS) {
        const session = await createSession(user.sandbox, cli).start();
        await plainTurn(session);
        // This is how setup and remove find the agents to restart.
        const own = user.processes().map(({ pid }) => pid);
        const running = runningAs(
          CLIS.find(({ name }) => name === cli.name),
          'interactive',
        );
        expect([cli.name, running.some(({ pid, tty }) => tty && own.includes(pid))]).toEqual([cli.name, true]);
        await cli.keys.exit(session.tab);
        await session.tab.sees(session.exited);
      }
      expect(await user.doctor()).toEqual({ code: 0 });

      // As a later version might write the sessions that have just been played.
      for (const cli of ['codex', 'grok'].map(driverOf)) {
        const found = await user.exec(['find', join(user.home, `.${cli.name}/sessions`), '-name', '*.jsonl']);
        const files = found.stdout
          .trim()
          .split('\n')
          .map((path) => [path, readFileSync(path, 'utf8')]);
        for (const [path, text] of files) user.write(path, text.replaceAll('"type":', '"kind":'));
        const { code, text } = await user.dirigo(['doctor', cli.name]);
        expect({ code, text }).toEqual({ code: 1, text: expect.stringMatching(/cannot read .*\.jsonl\n +Lost: /) });
        for (const [path, text] of files) user.write(path, text);
      }

      // Trust was given above, and neither an idle setup nor a second install of the same files may undo it.
      expect(await user.setup('codex')).not.toMatch(/installed|updated|Trust all/);
      await user.exec(['codex', 'plugin', 'remove', 'dirigo@dirigo']);
      expect(await user.setup('codex')).not.toContain('Trust all');

      expect(await user.dirigo(['remove'])).toMatchObject({ code: 0 });
      expect(readFileSync(join(user.env.CODEX_HOME, 'config.toml'), 'utf8')).not.toMatch(/dirigo@|marketplaces/);
      const { stdout } = await user.exec(['find', user.home, user.tmp]);
      expect(stdout.split('\n').filter(user.namesDirigo)).toEqual([]);
    }),
  LONG_MS,
);
