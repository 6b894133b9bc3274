// A user who has Dirigo's package and some CLIs, and has installed nothing yet.
import { execFileSync } from 'node:child_process';
import { cpSync, existsSync, lstatSync, readdirSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import * as gemini from '../../../packages/gemini-extension/src/cli.ts';
import { ROOT } from '../../harness/paths.ts';
import { type Sandbox, withSandbox } from '../../harness/sandbox.ts';
import { until } from '../../harness/until.ts';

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
        .exec([...user.launcher, process.execPath, user.script, ...args], {
          env: { ...sandbox.env, ...env },
          timeout: 300_000,
        })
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
      // Where a plugin has a folder of this name, that is the only folder that gets installed.
      const folder = ['dirigo', ''].map((part) => join(repo, 'marketplace', name, part)).find(existsSync);
      writeFileSync(join(folder, 'CHANGED'), name);
    },
    /** Unpacks an earlier commit, as npm would install it, and gives its command. */
    release(commit: string) {
      const folder = join(sandbox.root, commit);
      cpSync(join(repo, 'node_modules'), join(folder, 'node_modules'), { recursive: true });
      execFileSync('sh', ['-c', 'git archive "$0" | tar -x -C "$1"', commit, folder], { cwd: ROOT });
      return join(folder, 'bin/dirigo.js');
    },
    /** Whether a text names Dirigo, apart from the sandbox's own path, which CLIs spell in many ways. */
    namesDirigo: (text: string) => /dirigo/i.test(text.replaceAll(/dirigo[^/]*/.exec(sandbox.root)?.[0] ?? '', '')),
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

export function problemsIn({ system, clis, editors = [], terminal }) {
  const findings = [...system, ...[...clis, ...editors].flatMap((part) => part.findings), ...terminal.findings];
  return Object.fromEntries(findings.filter(({ level }) => level !== 'ok').map((finding) => [finding.id, finding]));
}

export type User = ReturnType<typeof userOf>;

const addProgram = ({ write, bin }, name, script) => write(join(bin, name), `#!/bin/sh\n${script}\n`, 0o755);

/** For a test that needs some CLI and never runs it. OpenCode 2.x is asked nothing but its version. */
export const STAND_IN = { standIn: (sandbox) => addProgram(sandbox, 'opencode', 'echo 2.2.5') };

/** A CLI with a follower, whose extension is installed by hand. Dirigo reads its files, and asks only for its version. */
export const GEMINI_STAND_IN = {
  standIn(sandbox) {
    addProgram(sandbox, 'gemini', `echo ${gemini.tested.main}`);
    cpSync(join(sandbox.repo, 'marketplace/gemini'), join(sandbox.home, '.gemini/extensions/dirigo'), {
      recursive: true,
    });
  },
};

/** Adds a program that runs `script` only once it is released. */
export function holdProgram(user, name, script) {
  const [held, started] = ['held', 'started'].map((end) => join(user.root, `${name}.${end}`));
  rmSync(started, { force: true });
  user.write(held, '');
  addProgram(user, name, `: >'${started}'; while [ -e '${held}' ]; do sleep 0.05; done; ${script}`);
  return { started: () => until(() => existsSync(started), `${name} started`), release: () => rmSync(held) };
}

export const withUser = (clis, use: (user: User) => unknown, options = {}) =>
  withSandbox((sandbox) => {
    for (const cli of clis) {
      if (cli.standIn) cli.standIn(sandbox);
      else sandbox.add(cli);
    }
    return use(userOf(sandbox));
  }, options);
