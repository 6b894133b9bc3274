import { spawnSync } from 'node:child_process';

const UP = ['sh', '-c', 'PATH=$PATH:/usr/sbin:/sbin ip link set lo up && exec "$@"', 'sh'];

/** Nothing listens on port 9, so whatever honours these reaches only loopback. */
export const PROXY_ENV = Object.fromEntries(
  Object.entries({
    http_proxy: 'http://127.0.0.1:9',
    https_proxy: 'http://127.0.0.1:9',
    no_proxy: '127.0.0.1,localhost',
  }).flatMap(([name, value]) => [
    [name, value],
    [name.toUpperCase(), value],
  ]),
);

/** Runs a command in a network namespace that has only loopback, where this system allows one. Gives its exit code. */
export function runOffline(command: string[], env = {}) {
  const namespace = ['unshare', process.getuid() === 0 ? '-n' : '-rn', ...UP];
  const allowed = spawnSync(namespace[0], [...namespace.slice(1), 'true']).status === 0;
  const [program, ...args] = allowed ? [...namespace, ...command] : command;
  // Ctrl-C reaches the child too, which needs time to end what it started.
  process.on('SIGINT', () => {});
  return spawnSync(program, args, { stdio: 'inherit', env: { ...process.env, ...env } }).status ?? 1;
}
