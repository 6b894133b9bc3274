import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { describe, test } from 'vitest';
import { DRIVERS } from '../harness/drivers/index.ts';
import { needs } from '../harness/needs.ts';
import { withSandbox } from '../harness/sandbox.ts';
import { createSession } from '../harness/session.ts';
import { quote } from '../harness/tab.ts';
import { until } from '../harness/until.ts';
import { exit, plainTurn } from '../scenarios/steps.ts';

const SSHD = '/usr/sbin/sshd';

async function freePort() {
  const server = createServer();
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

/** An sshd of the sandbox's own on loopback, which passes `LC_*` as stock ones do. Gives the command that logs in. */
async function startSshd({ root, env, exec, write }) {
  const [hostKey, userKey, config, login] = ['host', 'key', 'sshd_config', 'login'].map((name) => join(root, name));
  for (const key of [hostKey, userKey]) await exec(['ssh-keygen', '-q', '-t', 'ed25519', '-N', '', '-f', key]);
  // The far side is the sandbox's user. Only the terminal's announcement must come across by itself.
  const { LC_DIRIGO_ACTIVITY, TERM, ...remote } = env;
  const exports = Object.entries({ ...remote, PS1: 'far [run $RUN, exit $?] ' }).map(
    ([name, value]) => `export ${name}=${quote(value)}`,
  );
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
  const options = ['SendEnv=LC_*', 'StrictHostKeyChecking=no', 'UserKnownHostsFile=/dev/null', 'IdentitiesOnly=yes'];
  const ssh = ['ssh', '-qt', '-F', 'none', '-i', userKey, '-p', `${port}`, ...options.map((option) => `-o${option}`)];
  return { ssh: [...ssh, '127.0.0.1'], stop: () => sshd.kill() };
}

describe.runIf(needs(SSHD, 'ssh'))('across ssh', () => {
  for (const cli of DRIVERS) {
    test(`${cli.title} marks the tab and clears it`, () =>
      withSandbox(async (sandbox) => {
        sandbox.add(cli);
        await sandbox.install(cli);
        const { ssh, stop } = await startSshd(sandbox);
        try {
          const session = createSession(sandbox, cli);
          session.launch(ssh);
          await session.tab.sees('far [run');
          await session.start();
          await plainTurn(session);
          await exit(session);
        } finally {
          stop();
        }
      }));
  }
});
