// This runs before the rest of the command, and on whatever Node started it, so it uses nothing newer than Node 16 has.
import { delimiter, resolve } from 'node:path';
import { isNewEnough, isNodeGone, NODE_LINK, OLDEST_NODE, rememberNode } from '@dirigo/installer/remembered-node';

const PASSED_ON = ['SIGINT', 'SIGQUIT', 'SIGTERM', 'SIGHUP'] as const;

async function runOnNewerNode(): Promise<never> {
  const { spawn, spawnSync } = await import('node:child_process');
  const onPath = (process.env.PATH ?? '').split(delimiter).map((folder) => resolve(folder, 'node'));
  const node = [NODE_LINK, ...onPath].find((path) =>
    isNewEnough(spawnSync(path, ['--version'], { encoding: 'utf8' }).stdout?.slice(1) ?? ''),
  );
  if (!node) {
    console.error(
      `dirigo: Node ${OLDEST_NODE} or later is needed, and this is ${process.versions.node}.`,
      'Run `dirigo setup` once with a newer Node, and Dirigo will keep using that one.',
    );
    process.exit(1);
  }
  const child = spawn(node, process.argv.slice(1), { stdio: 'inherit' });
  for (const signal of PASSED_ON) process.on(signal, () => child.kill(signal));
  return new Promise(() =>
    child.on('exit', (code, signal) => {
      if (signal) process.removeAllListeners(signal).kill(process.pid, signal);
      process.exit(code ?? 1);
    }),
  );
}

/** Returns only on a Node that is new enough. That one takes the place of a remembered Node that is gone. */
export async function useRightNode(): Promise<void> {
  if (!isNewEnough(process.versions.node)) await runOnNewerNode();
  try {
    if (isNodeGone()) rememberNode();
  } catch {
    // The store is read-only. Every part then uses the PATH's Node, which `doctor` checks.
  }
}
