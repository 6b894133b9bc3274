import { runFollower } from '@dirigo/follower';
import { rules } from './rules.ts';

await runFollower(rules);
