// A probe program, started bare and under `dirigo run`, must observe the same.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { isLinux, needs } from '../../harness/needs.ts';
import { DIRIGO } from '../../harness/paths.ts';
import { SHELLS } from '../../harness/shells.ts';
import { open } from './tab.ts';

const PROBE = join(import.meta.dirname, 'probe.pl');
const ANNOUNCED = /^variable (DIRIGO_RUN=\d+|LC_DIRIGO_ACTIVITY=2)$/;
/** Prints the wait status of a command, which tells an exit code from a signal. */
const STATUS = `perl -e 'system @ARGV; print "status $?\\n"' --`;

/** What the user's shell has done before. */
const BEFORE = `
export start=mine IFS_=x OPTIND=7 PS1='a\\b' PS4=+++ shell=s terminal=t word=w name=n DIRIGO_0=zero EMPTY= LINES_=$'a\\nb\\n'
umask 027; stty erase ^H -ixon; ulimit -S -c 0
perl -e 'ioctl STDIN, $^O eq "linux" ? 0x5414 : 0x80087467, my $size = pack "S4", 40, 110, 880, 640'
echo three > ~/three
ulimit -S -n 200; mkdir $'caf\\xe9'; cd $'caf\\xe9'; latin=$'\\xe9\\\\n'
probe() { n=$1; shift; env 'npm_config_//host/:_authToken=x' 1st=one "$@" perl ${PROBE} "$HOME/$n" '' -- '$x y' "$latin" <(echo piped) 3<~/three 5< <(echo five) 7>/dev/null; }
`;

describe.runIf(needs('perl', 'bash', 'zsh') && isLinux())('under dirigo run', () => {
  test.each([
    ['bash', SHELLS[0]],
    ['zsh', SHELLS.at(-1)],
  ])('from %s, with %s as its leader, a program starts and ends as it does bare', async (shell, leader) => {
    const run = await open({ DIRIGO_TEST_SHELL: `/bin/${leader}` });
    const dirigo = `node ${DIRIGO} run --`;
    const endings = [
      'exit 0',
      'exit 130',
      'exit 143',
      ...['INT', 'TERM', 'KILL', 'PIPE', 'SEGV'].map((name) => `kill -${name} $$`),
    ];
    run.sandbox.write(
      join(run.sandbox.project, 'script'),
      `${BEFORE}
      probe bare; probe run ${dirigo}
      probe bare-piped | cat; probe run-piped ${dirigo} | cat
      mkdir gone; cd gone; rmdir ../gone; probe bare-gone; probe run-gone ${dirigo}; cd /
      for ending in ${endings.map((ending) => `'${ending}'`).join(' ')}; do
        echo "$ending: bare"; ${STATUS} sh -c "$ending"; ${STATUS} ${dirigo} sh -c "$ending"
      done`,
    );
    await run.tab.sees(run.tab.run([shell, 'script']), 60_000);

    const observed = (name) =>
      readFileSync(join(run.sandbox.home, name), 'latin1')
        .split('\n')
        // `env` is the program that the shell started.
        .filter((line) => !ANNOUNCED.test(line) && !line.startsWith('variable _='));
    expect(observed('bare')).toEqual(
      expect.arrayContaining(['descriptor 3: three', 'descriptor 5: five', 'size 40 110 880 640', 'argument \xe9\\n']),
    );
    for (const place of ['', '-piped', '-gone']) expect(observed(`run${place}`)).toEqual(observed(`bare${place}`));

    const statuses = [0, 130 << 8, 143 << 8, 2, 15, 9, 13, 11];
    // Nothing else was printed, such as a shell's own word for a signal. 128 is the flag for a core dump.
    expect(run.tab.screen().replaceAll('status 139', 'status 11').trim().split('\n').slice(0, -1)).toEqual(
      endings.flatMap((ending, at) => [`${ending}: bare`, `status ${statuses[at]}`, `status ${statuses[at]}`]),
    );
  });
});
