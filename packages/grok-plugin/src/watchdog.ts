import { createWatchdog } from '@dirigo/follower';

/** Asks a server to announce its session again. Other programs ignore it, so a reused pid comes to no harm. */
export const ANNOUNCE_SIGNAL = 'SIGURG';

const watchdog = createWatchdog('kill -s URG $last');

/** With no hook loaded, nothing would restart a killed follower. So the watchdog then signals these servers. */
export const signalAtDeath = (servers: number[]): void => watchdog(servers.join(' '));
