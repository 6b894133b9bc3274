import { readdirSync, rmdirSync } from 'node:fs';
import { runFollower } from '@dirigo/reporter/follower';
import { rules } from './rules.ts';

const folder = process.argv[2] ?? '';
// A sandboxed Grok's state folder is named for its pid, and would never be used again.
process.on('exit', () => /-sandbox-\d+$/.test(folder) && readdirSync(folder).length === 0 && rmdirSync(folder));

await runFollower(rules);
