import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { driverOf } from '../../harness/drivers/index.ts';
import { createSession } from '../../harness/session.ts';
import { plainTurn } from '../../scenarios/steps.ts';
import { serveRegistry } from '../packaging/registry.ts';
import { withUser } from '../setup/user.ts';

const kilo = driverOf('kilo');

test("Kilo gets its server part once setup reaches a registry, and reports as itself beside OpenCode's plugin", () =>
  withUser([kilo], async (user) => {
    const folder = join(user.home, '.config/kilo');
    user.write(join(user.root, 'package/package.json'), { name: '@kilocode/plugin', version: kilo.version });
    await user.exec(['tar', '-czf', 'own.tgz', 'package'], { cwd: user.root });
    const [empty, full] = await Promise.all([[], [join(user.root, 'own.tgz')]].map(serveRegistry));
    try {
      delete user.env.npm_config_offline;
      user.env.npm_config_registry = empty.url;
      expect(await user.setup()).toContain('`kilo run` gets no mark');
      expect(readdirSync(join(folder, 'plugins'))).toEqual(['dirigo']);
      user.env.npm_config_registry = full.url;
      await user.fix((await user.doctor())['no-server-plugin']);
      expect(readdirSync(join(folder, 'plugins'))).toEqual(['dirigo', 'dirigo.js']);
    } finally {
      for (const registry of [empty, full]) registry.close();
    }

    const theirs = join(user.repo, 'marketplace/opencode');
    await user.exec(['cp', join(theirs, 'dirigo.js'), join(folder, 'plugins/a-copy.js')]);
    await plainTurn(await createSession(user.sandbox, kilo).start());
    expect(user.log()).toContain('silent: this is the plugin for opencode');
  }));
