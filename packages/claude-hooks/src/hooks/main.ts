// The follower, for a Claude Code that loads no module and for sessions in workers.
import { runFollower } from '@dirigo/follower';
import { rules } from './rules.ts';

await runFollower(rules);
