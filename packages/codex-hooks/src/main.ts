import { runFollower } from '@dirigo/reporter/follower';
import { rules } from './rules.ts';

await runFollower(rules);
