import type { Log } from './host.ts';

/** Runs `act` at once, and logs what it throws or rejects with. No error of Dirigo's may reach an agent. */
export async function guard(log: Log, act: () => unknown): Promise<void> {
  try {
    await act();
  } catch (error) {
    log(`error: ${error}`);
  }
}
