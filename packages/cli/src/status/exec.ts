import { spawn } from 'node:child_process';
import { once } from 'node:events';
import type { Agent } from '@dirigo/agents';

/** Runs the user's command for one change. The record goes in variables, so that no name can become shell code. */
export async function execFor(command: string, agent: Agent): Promise<void> {
  const env = {
    ...process.env,
    DIRIGO_ID: agent.id,
    DIRIGO_SOURCE: agent.source,
    DIRIGO_STATE: agent.state ?? '',
    DIRIGO_REASON: agent.reason ?? '',
    DIRIGO_NAME: agent.name ?? '',
    DIRIGO_BRANCH: agent.branch ?? '',
    DIRIGO_CWD: agent.cwd ?? '',
    DIRIGO_PANE: agent.pane ?? '',
  };
  const child = spawn('/bin/sh', ['-c', command], { env, stdio: ['ignore', 'inherit', 'inherit'] });
  const [code, signal] = await once(child, 'exit');
  // The command shares our output, so this is how a watcher that prints nothing itself learns that the reader has gone.
  if (signal === 'SIGPIPE' && !process.stdout.isTTY) process.exit();
  if (code !== 0) throw new Error(`the command for ${agent.id} ended with ${signal ?? `exit code ${code}`}`);
}
