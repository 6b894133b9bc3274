import { runFollower } from '@dirigo/follower';
import { rules } from './rules.ts';
import { versionOf } from './version.ts';

await runFollower({ ...rules, versionOf });
