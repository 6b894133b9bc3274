// `npm run survey`: installs the CLIs while the network is there, then measures them without it.
import { join } from 'node:path';
import { installCli } from '../../test/harness/install-cli.ts';
import { runOffline } from '../../test/harness/offline.ts';
import { ROOT } from '../../test/harness/paths.ts';
import { CLIS } from './clis.ts';

for (const cli of CLIS) installCli(cli);
process.exitCode = runOffline([process.execPath, '--import', 'tsx', join(ROOT, 'tools/survey/write.ts')], {});
