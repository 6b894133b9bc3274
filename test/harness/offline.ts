import { spawnSync } from 'node:child_process';
import { chmodSync, rmSync } from 'node:fs';
import { temporaryFolder } from './paths.ts';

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

/** What goes before a command to give it a network with only loopback. It is empty where the system allows none. */
function namespace() {
  const [user, group] = [process.getuid(), process.getgid()];
  // An ordinary user must be root in the namespace to bring loopback up, and then becomes that user again.
  const words =
    user === 0
      ? ['unshare', '-n', ...UP]
      : ['unshare', '-rn', ...UP, 'unshare', `--map-user=${user}`, `--map-group=${group}`];
  return spawnSync(words[0], [...words.slice(1), 'true']).status === 0 ? words : [];
}

/** Runs a command without the network, and with a temporary folder of its own. Gives its exit code. */
export function runOffline(command: string[], env = {}) {
  const [program, ...args] = [...namespace(), ...command];
  const folder = temporaryFolder();
  // Some tests act as a second user.
  chmodSync(folder, 0o755);
  // Ctrl-C reaches the child too, which needs time to end what it started.
  process.on('SIGINT', () => {});
  const { status } = spawnSync(program, args, {
    stdio: 'inherit',
    // The tests play the terminal, so the one that they run in must not speak for them.
    env: {
      ...process.env,
      LC_DIRIGO_ACTIVITY: undefined,
      TERM_PROGRAM: undefined,
      // Certificates are of no use offline, and reading them slows each start of Node.
      NODE_EXTRA_CA_CERTS: undefined,
      ...env,
      TMPDIR: folder,
      DIRIGO_TEST_RUN: folder,
    },
  });
  rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
  return status ?? 1;
}
