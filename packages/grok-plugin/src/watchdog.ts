import { createWatchdog } from '@dirigo/follower';

/** Has a server announce its session again. Ignored by default, so it does no harm to a pid that was reused. */
export const BELL = 'SIGURG';

const watchdog = createWatchdog('kill -s URG $last');

/** Where no hook is loaded, no event could bring a killed follower back. So the watchdog signals these servers. */
export const ringAtDeath = (servers: number[]): void => watchdog(servers.join(' '));
