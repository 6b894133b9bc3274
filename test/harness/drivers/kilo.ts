import { join } from 'node:path';
import * as cli from '../../../packages/kilo-plugin/src/cli.ts';
import { fold } from '../../../packages/kilo-plugin/src/fold.ts';
import { KEYS } from '../tab.ts';
import type { Driver } from './driver.ts';
import { driverFor } from './opencode.ts';

/** A refusal asks for a note to the model, which may be empty. */
async function deny(tab, note = '') {
  tab.press(KEYS.escape);
  await tab.sees('what to do differently');
  await (note ? tab.submit(note) : tab.press(KEYS.enter));
}

export function kilo(version = cli.tested.main): Driver {
  const origin = driverFor(cli, version, true);
  return {
    ...origin,
    fold,
    isFork: true,
    npmPackage: '@kilocode/cli',
    configure: (sandbox, options) => ({ ...origin.configure(sandbox, options), KILO_TELEMETRY_LEVEL: 'off' }),
    // This writes what `kilo plugin <folder> -g` would, which takes as long as a session. The tests of `setup` run that.
    installCommands(sandbox, repo) {
      const folder = join(sandbox.home, '.config/kilo');
      const settings = JSON.stringify({ plugin: [join(folder, 'plugins/dirigo')] });
      const list = ['sh', '-c', 'printf %s "$0" >"$1"', settings, join(folder, 'tui.json')];
      return [...origin.installCommands(sandbox, repo), list];
    },
    cues: { ...origin.cues, headlessBusy: '> code · mock' },
    keys: { ...origin.keys, deny, denyWithNote: (tab) => deny(tab, 'Do it another way') },
  };
}
