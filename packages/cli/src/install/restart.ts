// An agent loads its plugins as it starts, so `setup` and `remove` name those that are running.
import { homedir } from 'node:os';
import { type Cli, type Finding, fix, note, runningAs, word } from '@dirigo/installer';
import { processes } from '@dirigo/reporter/node';

/** One line for each terminal with a session of this CLI. A launcher and the program that it starts share a terminal. */
function sessionsOf(cli: Cli): string[] {
  const own = runningAs(cli, 'interactive').filter(
    ({ pid, tty }) => tty && (processes.env(pid)?.HOME ?? homedir()) === homedir(),
  );
  return [...new Map(own.map(({ pid, tty }) => [tty, pid]))].map(([tty, pid]) => {
    const folder = processes.cwd(pid);
    return `${cli.title}${folder ? ` in ${word(folder)}` : ''} (${tty?.replace('/dev/', '')}, pid ${pid})`;
  });
}

export function diagnoseRestarts(clis: Cli[], why: string): Finding[] {
  const sessions = clis.flatMap(sessionsOf);
  return sessions.length > 0 ? [note('restart', why, fix('Restart:', ...sessions))] : [];
}
