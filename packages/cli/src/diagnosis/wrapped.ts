// Whether the user's shell starts the agents through `dirigo run`. The shell itself is asked, since its rc file may
// include another, return early, or define an agent's name again after Dirigo's line.
import { spawnSync } from 'node:child_process';
import { basename, join } from 'node:path';
import { type Finding, type Fix, fault, fix, mentions, note, ok, SOURCE, word } from '@dirigo/installer';
import { isPrompt } from '@dirigo/receiver';
import { processes } from '@dirigo/reporter/node';
import { rcLine } from '../shell/rc-line.ts';
import { INIT_VARIABLE, SHELLS, type Shell } from '../shell/shells.ts';
import { SHELL_START_MS } from '../timing.ts';
import { shellFile, shellFiles, startUpLines } from './dotfiles.ts';

interface UserShell {
  name: Shell;
  program: string;
  isLogin: boolean;
  /** This command was typed at its prompt. */
  isParent: boolean;
}

/** The shell at whose prompt this command was typed, or else the one that a new tab starts. */
function userShell(): UserShell | undefined {
  const { argv = [] } = processes.get(process.ppid) ?? {};
  const typedIn = isPrompt(argv) && SHELLS.find((name) => name === basename(argv[0] ?? '').replace(/^-/, ''));
  if (typedIn) {
    const isLogin = Boolean(argv[0]?.startsWith('-')) || argv.some((flag) => /^(-[a-z]*l|--login)$/.test(flag));
    return { name: typedIn, program: argv[0]?.replace(/^-/, '') ?? typedIn, isLogin, isParent: true };
  }
  const { SHELL: program = '' } = process.env;
  const name = SHELLS.find((each) => each === basename(program));
  return name && { name, program, isLogin: process.platform === 'darwin', isParent: false };
}

/** Starts the shell as a new tab would, but with no terminal. Returns `undefined` if it does not get through its rc file. */
function ask({ name, program, isLogin }: UserShell, programs: string[]) {
  const script = join(SOURCE, 'bin/shell', name === 'fish' ? 'describe.fish' : 'describe.sh');
  const options = {
    // Otherwise an interactive shell takes this terminal's keyboard.
    detached: true,
    input: '',
    encoding: 'utf8',
    timeout: SHELL_START_MS,
    killSignal: 'SIGKILL',
  } as const;
  const { stdout } = spawnSync(program, [...(isLogin ? ['-l'] : []), '-i', script, ...programs], options);
  const [, folder, ...texts] = (stdout ?? '').split('\0');
  if (texts.length <= programs.length * 2) return undefined;
  const direct = programs.filter((each, at) => !isWrapped(each, texts[at * 2] ?? '', texts[at * 2 + 1] ?? ''));
  const own = programs.filter((_, at) => texts[at * 2] || texts[at * 2 + 1]);
  return { hasLine: Boolean(folder), direct, own };
}

/** An alias comes first. It reaches the function only if it names the program bare. */
function isWrapped(program: string, alias: string, body: string): boolean {
  const wraps = (text: string) => /dirigo_start |dirigo\S* run /.test(text);
  // bash prints `alias name='text'`, and zsh `name=text`.
  const words = alias.replace(/^[^=]*='?/, '').match(/[^\s']+/g) ?? [];
  const command = words.find((each) => !each.includes('=')) ?? program;
  return wraps(alias) || (command === program && wraps(body));
}

export function addStartUpLines(programs: string[]): Fix {
  const { name } = userShell() ?? {};
  return fix(
    `For a mark in the title, add this at the end of ${word(shellFile(name))}, then open a new tab:`,
    ...(name ? [rcLine(name)] : startUpLines(programs)),
  );
}

/** `own` are the names that the user defines. The others were not yet on the PATH when Dirigo's line ran. */
function moveLine({ name }: UserShell, direct: string[], own: string[]): Fix {
  const move = `Move Dirigo's line to the end of ${word(shellFile(name))}. If it is there,`;
  const defined = direct.find((program) => own.includes(program));
  return defined
    ? fix(`${move} start the program in your alias or function like this:`, `dirigo_start ${defined}`)
    : fix(`${move} add this after it:`, ...direct.map((program) => `alias ${program}='dirigo_start ${program}'`));
}

/** Returns `undefined` if the shell has nothing of Dirigo's. */
export function diagnoseWrapping(programs: string[]): Finding | undefined {
  const shell = userShell();
  const answer = shell && ask(shell, programs);
  if (!shell || !answer) {
    if (!process.env[INIT_VARIABLE] && mentions(shellFiles(), /dirigo/).length === 0) return undefined;
    const text = 'Your shell could not be asked whether it starts the agents through `dirigo run`.';
    return note('title-unknown', text, fix("Start an agent, and look for a mark in the tab's title as it works."));
  }
  const { hasLine, direct, own } = answer;
  if (!hasLine && direct.length === programs.length) return undefined;
  if (direct.length > 0) {
    const text = `Your shell starts ${direct.join(', ')} without \`dirigo run\`, so the title gets no mark.`;
    return fault('not-wrapped', text, hasLine ? moveLine(shell, direct, own) : addStartUpLines(direct));
  }
  if (hasLine && shell.isParent && process.env[INIT_VARIABLE] !== shell.name) {
    return fault('old-shell', "This shell was started before Dirigo's line was added.", fix('Open a new tab.'));
  }
  return ok('title', 'Your shell starts the agents through `dirigo run`, which sets the title.');
}
