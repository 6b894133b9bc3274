import { createSignaller } from '@dirigo/follower';

/** Asks a server to announce its session again. Other programs ignore it, so a reused pid comes to no harm. */
export const ANNOUNCE_SIGNAL = 'SIGURG';

/** With no hook loaded, nothing would restart a killed follower. So the watchdog then signals these servers. */
export const signalAtDeath = createSignaller();
