// Runs the suites without the network, and writes their tables into docs/figures.md. `npm run bench -- scanner` runs one.
import { fileURLToPath } from 'node:url';
import { DRIVERS } from '../../test/harness/drivers/index.ts';
import { installCli } from '../../test/harness/install-cli.ts';
import { runOffline } from '../../test/harness/offline.ts';

for (const driver of DRIVERS) installCli(driver);
const measure = fileURLToPath(new URL('measure.ts', import.meta.url));
process.exitCode = runOffline([process.execPath, '--expose-gc', '--import', 'tsx', measure, ...process.argv.slice(2)]);
