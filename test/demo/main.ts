// Installs the CLIs while the network is there, then plays the demo without it.
import { fileURLToPath } from 'node:url';
import { DRIVERS } from '../drivers/index.ts';
import { installCli } from '../harness/install-cli.ts';
import { runOffline } from '../harness/offline.ts';

for (const driver of DRIVERS) installCli(driver);
process.exitCode = runOffline([
  process.execPath,
  '--import',
  'tsx',
  fileURLToPath(new URL('play.ts', import.meta.url)),
]);
