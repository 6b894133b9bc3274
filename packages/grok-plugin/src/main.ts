import { readdirSync, rmdirSync } from 'node:fs';
import { basename } from 'node:path';
import { installedVersion, runFollower } from '@dirigo/follower';
import { name } from './cli.ts';
import { rules } from './rules.ts';

const folder = process.argv[2] ?? '';
// A sandboxed Grok's state folder is named for its pid, and would never be used again.
process.on(
  'exit',
  () => basename(folder).startsWith('dirigo-grok-sandbox-') && readdirSync(folder).length === 0 && rmdirSync(folder),
);

await runFollower({ ...rules, versionOf: installedVersion(name) });
