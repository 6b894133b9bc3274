import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { quote } from './tab.ts';
import { until } from './until.ts';

export const SSHD = '/usr/sbin/sshd';

async function freePort() {
  const server = createServer();
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

/** Starts an sshd on loopback for this test. Returns a function that makes the command to log in. */
export async function startSshd({ root, env, exec, write }) {
  const [hostKey, userKey, config, login] = ['host', 'key', 'sshd_config', 'login'].map((name) => join(root, name));
  for (const key of [hostKey, userKey]) await exec(['ssh-keygen', '-q', '-t', 'ed25519', '-N', '', '-f', key]);
  // The far side is the sandbox's user. It has its own status records, and gets the terminal's variables only from ssh.
  const { LC_DIRIGO_ACTIVITY, TERM, ...remote } = env;
  const exports = Object.entries({
    ...remote,
    XDG_CACHE_HOME: join(root, 'far-cache'),
    PS1: 'far [run $RUN, exit $?] ',
  }).map(([name, value]) => `export ${name}=${quote(value)}`);
  write(login, `${exports.join('\n')}\ncd "$HOME/../project" && exec /bin/sh -i\n`);
  const port = await freePort();
  const settings = [
    `ListenAddress 127.0.0.1:${port}`,
    `HostKey ${hostKey}`,
    `AuthorizedKeysFile ${userKey}.pub`,
    'AuthenticationMethods publickey',
    'StrictModes no',
    'PidFile none',
    'PermitUserRC no',
    'AcceptEnv LANG LC_*',
    `SetEnv HOME=${env.HOME} DIRIGO_TEST_SANDBOX=${root}`,
    `ForceCommand sh ${login}`,
  ];
  write(config, `${settings.join('\n')}\n`);
  // sshd insists on this folder when root starts it, and only its service makes it.
  if (process.getuid() === 0) mkdirSync('/run/sshd', { recursive: true });
  const sshd = spawn(SSHD, ['-D', '-e', '-f', config], { env: {} });
  let log = '';
  sshd.stderr.on('data', (data) => {
    log += data;
  });
  await until(
    () => log.includes('Server listening'),
    () => `sshd listens: ${log}`,
  );
  const options = ['StrictHostKeyChecking=no', 'UserKnownHostsFile=/dev/null', 'IdentitiesOnly=yes'];
  const ssh = ['ssh', '-qt', '-F', 'none', '-i', userKey, '-p', `${port}`, ...options.map((option) => `-o${option}`)];
  onTestFinished(() => void sshd.kill());
  return (...more: string[]) => [...ssh, ...more, '127.0.0.1'];
}
