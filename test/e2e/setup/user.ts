// A user who has Dirigo's package and some CLIs, and has installed nothing yet.
import { cpSync, lstatSync, readdirSync, readFileSync, realpathSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { ROOT } from '../../harness/paths.ts';
import { type Sandbox, withSandbox } from '../../harness/sandbox.ts';

function userOf(sandbox: Sandbox) {
  const { repo, home } = sandbox;
  for (const part of ['package.json', 'bin', 'dirigo.tmux', 'integrations']) {
    cpSync(join(ROOT, part), join(repo, part), { recursive: true });
  }
  const addons = dirname(realpathSync(join(ROOT, 'node_modules/@lydell/node-pty')));
  cpSync(addons, join(repo, 'node_modules/@lydell'), { recursive: true, dereference: true });

  const user = {
    ...sandbox,
    sandbox,
    script: join(repo, 'bin/dirigo.js'),
    store: join(sandbox.env.XDG_DATA_HOME ?? join(home, '.local/share'), 'dirigo'),
    /** A program that starts the command, such as one that takes privileges away. */
    launcher: [] as string[],

    /** Runs the command with no terminal. */
    async dirigo(args: string[], env = {}) {
      const ran = await sandbox
        .exec([...user.launcher, process.execPath, user.script, ...args], { env: { ...sandbox.env, ...env } })
        .catch((error) => error);
      return { code: ran.code ?? 0, text: ran.stdout + ran.stderr };
    },
    async setup(...names: string[]) {
      const { code, text } = await user.dirigo(['setup', '--yes', ...names]);
      if (code !== 0) throw new Error(text);
      return text;
    },
    /** The exit code, and the findings that are not `ok`, by id. */
    async doctor(env = {}) {
      const { code, text } = await user.dirigo(['doctor', '--json'], env);
      return { code, ...problemsIn(JSON.parse(text)) };
    },
    /** Runs the lines of a fix as they would be pasted. */
    fix: ({ cure }) => sandbox.exec(['sh', '-ec', cure.lines.join('\n').replace(/ setup\b/, '$& --yes')]),
    /** Changes the package as a new commit would, with no new version. */
    changePlugin(name: string) {
      const file = join(repo, 'marketplace', name, name === 'opencode' ? 'dirigo' : '', 'CHANGED');
      writeFileSync(file, 'a later commit');
    },
    /** Each file in the home, with its content. */
    files: (): Record<string, string> =>
      Object.fromEntries(
        (readdirSync(home, { recursive: true }) as string[])
          .filter((path) => lstatSync(join(home, path)).isFile())
          .map((path) => [path, readFileSync(join(home, path), 'latin1')]),
      ),
  };
  return user;
}

export function problemsIn({ system, clis, terminal }) {
  const findings = [...system, ...clis.flatMap((cli) => cli.findings), ...terminal.findings];
  return Object.fromEntries(findings.filter(({ level }) => level !== 'ok').map((finding) => [finding.id, finding]));
}

export type User = ReturnType<typeof userOf>;

/** For a test that needs some CLI and never runs it. OpenCode 2.x is asked nothing but its version. */
export const STAND_IN = { standIn: true };

export const withUser = (clis, use: (user: User) => unknown, options = {}) =>
  withSandbox((sandbox) => {
    for (const cli of clis) {
      if (cli === STAND_IN) sandbox.write(join(sandbox.bin, 'opencode'), '#!/bin/sh\necho 2.2.5\n', 0o755);
      else sandbox.add(cli);
    }
    return use(userOf(sandbox));
  }, options);
