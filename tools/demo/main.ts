// Installs the CLIs while the network is there, then plays the demo without it.
import { fileURLToPath } from 'node:url';
import { DRIVERS } from '../../test/harness/drivers/index.ts';
import { installCli } from '../../test/harness/install-cli.ts';
import { runOffline } from '../../test/harness/offline.ts';

for (const driver of DRIVERS) installCli(driver);
process.exitCode = runOffline([
  process.execPath,
  '--import',
  'tsx',
  fileURLToPath(new URL('play.ts', import.meta.url)),
]);
