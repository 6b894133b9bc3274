// `npm run survey`: installs the CLIs while the network is there, then measures them without it.
import { join } from 'node:path';
import { installCli } from '../harness/install-cli.ts';
import { runOffline } from '../harness/offline.ts';
import { ROOT } from '../harness/paths.ts';
import { CLIS } from './clis.ts';

for (const cli of CLIS) installCli(cli);
process.exitCode = runOffline([process.execPath, '--import', 'tsx', join(ROOT, 'test/survey/write.ts')], {});
