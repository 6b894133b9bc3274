import { installedVersion, runFollower } from '@dirigo/follower';
import { name } from './cli.ts';
import { rules } from './rules.ts';

await runFollower({ ...rules, versionOf: installedVersion(name) });
