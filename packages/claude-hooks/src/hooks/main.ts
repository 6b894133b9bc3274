// The follower, for a Claude Code that loads no module.
import { runFollower } from '@dirigo/reporter/follower';
import { rules } from './rules.ts';

await runFollower(rules);
