import { type Env, namesTerminal, ownersOf, TERMINAL_VARIABLES, tableOf, withoutStale } from '@dirigo/reporter';
import type { ModuleHost } from './host.ts';

/** What `envInTerminal` does in Node: Claude Code's variables, less those that were set for another terminal. */
export async function envInTerminal(host: ModuleHost, pid: number, env: Env, hasTab: boolean): Promise<Env> {
  if (!namesTerminal(env)) return env;
  const table = tableOf(await host.processTable());
  const owners = await Promise.all(
    ownersOf(table.get(pid), table).map(async (owner) => ({
      ...owner,
      env: await host.variablesOf(owner.pid, TERMINAL_VARIABLES),
    })),
  );
  return withoutStale(env, hasTab || owners.length > 0 ? owners : undefined);
}
