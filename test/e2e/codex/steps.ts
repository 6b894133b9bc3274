import { appendFileSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { answer } from '../../harness/mock/replies.ts';
import { sleep } from '../../harness/until.ts';

/** A turn that is not expected to mark any tab. */
export async function unmarkedTurn({ tab, model }, reply = answer()) {
  await tab.submit(model.script(reply));
  await tab.sees(reply.closing);
}

/** Sends a prompt, and closes the terminal before the follower can have looked at it. */
export async function promptAndClose({ tab, model }, afterMs: number, ...replies) {
  await tab.submit(model.script(...replies));
  await sleep(afterMs);
  tab.close();
}

export function trustedFolder({ project, env }, name: string) {
  const folder = join(project, name);
  mkdirSync(folder);
  const table = `\n[projects.${JSON.stringify(folder)}]\ntrust_level = "trusted"\n`;
  appendFileSync(join(env.CODEX_HOME, 'config.toml'), table);
  return folder;
}
