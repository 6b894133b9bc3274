import { type Finding, fault, fix } from '@dirigo/installer';
import { NO_EDITOR, VSCODE } from '@dirigo/vscode-extension';
import { type Command, Option } from 'commander';
import manifest from '../../package.json' with { type: 'json' };
import { CLIS } from '../clis.ts';
import { type CliReport, diagnoseCli } from '../diagnosis/cli.ts';
import { diagnosePlatform } from '../diagnosis/platform.ts';
import { play } from '../diagnosis/play.ts';
import { diagnoseTerminal, type TerminalReport } from '../diagnosis/terminal.ts';
import { needsTitle } from '../diagnosis/title.ts';
import { cliArgument, editorsFor, isFound, named } from '../install/choose.ts';
import { listOf, paint, printFinding } from '../install/print.ts';
import { sideBySide } from '../install/progress.ts';

interface Report {
  /** What concerns neither one CLI nor the terminal. */
  system: Finding[];
  clis: CliReport[];
  editors: { title: string; findings: Finding[] }[];
  terminal: TerminalReport;
}

async function examine(names: string[]): Promise<Report> {
  const platform = diagnosePlatform();
  if (platform) return { system: [platform], clis: [], editors: [], terminal: { outputs: [], findings: [] } };
  const wanted = names.length > 0 ? named(names) : CLIS;
  const found = wanted.filter(isFound);
  const missing = wanted.filter((cli) => !isFound(cli)).map(({ program }) => program);
  const editors = editorsFor(names);
  const lacksCli = missing.length > 0 && (names.length > 0 || found.length === 0);
  const lacks = [
    ...(lacksCli ? [`The PATH has no ${listOf(missing, 'disjunction')}.`] : []),
    ...(names.includes(VSCODE) && editors.length === 0 ? [NO_EDITOR] : []),
  ];
  const ofEditors = Promise.all(editors.map(async ({ title, diagnose }) => ({ title, findings: await diagnose() })));
  return {
    system: lacks.map((text) => fault('no-cli', text, fix('Install it, or add its folder to the PATH.'))),
    clis: await sideBySide('Checking', found, diagnoseCli),
    editors: await ofEditors,
    terminal: await diagnoseTerminal(found.map(({ program }) => program)),
  };
}

function printSection(title: string, findings: Finding[]): void {
  if (findings.length > 0) console.log(paint.bold(title));
  findings.forEach(printFinding);
}

async function diagnose(names: string[], options: { json?: boolean; play?: boolean }): Promise<void> {
  const report = await examine(names);
  const { system, clis, editors, terminal } = report;
  const findings = [...system, ...[...clis, ...editors, terminal].flatMap((part) => part.findings)];
  const faults = findings.filter(({ level }) => level === 'fault').length;
  if (faults > 0) process.exitCode = 1;
  if (options.json)
    return console.log(JSON.stringify({ version: manifest.version, ok: faults === 0, ...report }, null, 2));

  printSection('This machine', system);
  for (const { name, version = '', findings } of clis)
    printSection(`${named([name])[0]?.title} ${version}`.trim(), findings);
  for (const { title, findings } of editors) printSection(title, findings);
  printSection(`This terminal (outputs: ${terminal.outputs.join(', ') || 'none'})`, terminal.findings);
  console.log(`\n${faults || 'No'} ${faults === 1 ? 'fault' : 'faults'}.`);

  if (!options.play || diagnosePlatform()) return;
  const { TMUX, ZELLIJ } = process.env;
  const inTitle = needsTitle() && !terminal.findings.some(({ id }) => id === 'program-status');
  const place = TMUX
    ? "window's name"
    : ZELLIJ
      ? "pane's frame"
      : inTitle
        ? "tab's title, as `dirigo run` marks it"
        : 'tab';
  console.log(`\nWatch this ${place}:`);
  await play({ inTitle });
}

export function doctor(program: Command): void {
  program
    .command('doctor')
    .description('Say what works in each agent CLI and in this terminal, and how to fix what does not.')
    .addArgument(cliArgument('only these'))
    .option('--json', 'print the findings as JSON')
    .addOption(new Option('--play', 'then show the five states on this tab').conflicts('json'))
    .addHelpText('after', '\nExample:\n  dirigo doctor --play')
    .action(diagnose);
}
