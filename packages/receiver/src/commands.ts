// What a command line says about the states that can come from it.
import { basename } from 'node:path';
import type { Descriptor } from '@dirigo/reporter';
import { readArguments } from '@dirigo/reporter/node';

export const SHELLS = 'sh bash zsh fish dash ksh mksh csh tcsh nu xonsh elvish pwsh'.split(' ');
const SSH_CLIENTS = ['ssh', 'autossh'];
const SSH_VALUED = '-B -b -c -D -E -e -F -I -i -J -L -l -M -m -O -o -P -p -Q -R -S -W -w';
const CONTAINER_CLIENTS = 'docker podman nerdctl kubectl oc'.split(' ');
const MULTIPLEXERS = ['tmux', 'screen', 'zellij'];
/** These always give the user a terminal. */
const TERMINALS = [...MULTIPLEXERS, 'mosh', 'et', 'telnet'];

/** A login shell has a dash before its name. */
const nameOf = ([program = '']: string[]): string => basename(program).replace(/^-/, '');

/** A shell that reads its commands from the user, and not from a script or `-c`. */
export const isPrompt = (argv: string[]): boolean =>
  SHELLS.includes(nameOf(argv)) && argv.slice(1).every((word) => word.startsWith('-'));

/** A program that shows the output of another machine, a container or a multiplexer. */
export const isConnection = (argv: string[]): boolean =>
  [...SSH_CLIENTS, ...CONTAINER_CLIENTS, ...TERMINALS].includes(nameOf(argv));

export const isMultiplexer = (argv: string[]): boolean => MULTIPLEXERS.includes(nameOf(argv));

export const cliOf = (argv: string[], clis: Descriptor[]) => clis.find(({ program }) => program === nameOf(argv));

/** Whether the command starts by waiting for the user, so that its silence does not mean `running`. */
export function opensIdle(argv: string[], clis: Descriptor[]): boolean {
  const [name, args] = [nameOf(argv), argv.slice(1)];
  if (SSH_CLIENTS.includes(name)) {
    // `-M` takes a value only in autossh.
    const { words, options } = readArguments(args, name === 'ssh' ? SSH_VALUED.replace('-M', '') : SSH_VALUED);
    const afterDashes = args.includes('--') ? args.length - args.indexOf('--') - 1 : 0;
    return options.has('-t') || words.length + afterDashes <= 1;
  }
  if (CONTAINER_CLIENTS.includes(name)) return args.some((word) => /^(-i|-it|-ti|--interactive|--stdin)$/.test(word));
  const cli = cliOf(argv, clis);
  return cli ? cli.modeOf(args) !== 'headless' : TERMINALS.includes(name) || isPrompt(argv);
}
