import { chooseOutputs } from '@dirigo/reporter';
import { word } from '../install/paths.ts';
import { messageOf } from '../install/print.ts';
import { dirigo, hasPty, hasStore, isStoreCurrent, STORE } from '../install/store.ts';
import { aliasLine, mentions, shellFile, shellFiles } from './dotfiles.ts';
import { type Cure, cure, type Finding, fault, note, ok } from './finding.ts';
import { drawsProgramStatus } from './probe.ts';
import { diagnoseTabBar } from './tab-bar.ts';
import { diagnosePassthrough, diagnoseTmuxPlugin } from './tmux.ts';

export interface TerminalReport {
  outputs: string[];
  findings: Finding[];
}

const { env } = process;

function aliasesCure(names: string[]): Cure {
  if (!hasPty()) return cure('Use tmux, or install Dirigo again with its optional dependencies, for `dirigo run`.');
  return cure(
    `For a mark in the tab's title, add to ${word(shellFile())}, then open a new tab:`,
    ...names.map(aliasLine),
  );
}

/** What a terminal outside tmux makes of these outputs. */
async function diagnoseDirect(outputs: string[], cliNames: string[]): Promise<Finding> {
  if (outputs.includes('packet')) return ok('packet', "This terminal is sent Dirigo's packet.");
  if (outputs.includes('program-status') && (await drawsProgramStatus())) {
    return ok('program-status', 'This terminal shows program status (OSC 7501).');
  }
  const isAliased = (name: string) => mentions(shellFiles(), new RegExp(`dirigo.* run .*\\b${name}\\b`)).length > 0;
  const bare = cliNames.filter((name) => !isAliased(name));
  if (cliNames.length > 0 && bare.length === 0) return ok('title', "Your aliases put the mark in the tab's title.");
  if (outputs.includes('user-var')) return diagnoseTabBar();
  const remedy = aliasesCure(bare.length > 0 ? bare : ['claude']);
  if (outputs.includes('progress')) return note('progress-only', 'This terminal shows only a progress bar.', remedy);
  return fault('no-output', 'This terminal shows no marks by itself.', remedy);
}

async function diagnoseOutputs(outputs: string[], cliNames: string[]): Promise<Finding[]> {
  const overridden = Boolean(env.DIRIGO_OUTPUTS?.trim());
  if (overridden && !outputs.some((name) => env.TMUX || name !== 'tmux')) {
    const text = `DIRIGO_OUTPUTS=${env.DIRIGO_OUTPUTS} chooses no output here.`;
    return [fault('no-output', text, cure('Run this, and take it out of where you set it:', 'unset DIRIGO_OUTPUTS'))];
  }
  if (!env.TMUX) return [await diagnoseDirect(outputs, cliNames)];
  return Promise.all([
    ...(outputs.includes('tmux') || !overridden ? [diagnoseTmuxPlugin()] : []),
    ...(overridden && outputs.some((name) => name !== 'tmux') ? [diagnosePassthrough()] : []),
  ]).catch((error) => [
    fault('tmux-failed', messageOf(error), cure('If this is no tmux pane, run:', 'unset TMUX TMUX_PANE')),
  ]);
}

/** `cliNames` are the agents that the person runs here. */
export async function diagnoseTerminal(cliNames: string[]): Promise<TerminalReport> {
  const findings: Finding[] = [];
  const outputs = chooseOutputs({ source: 'dirigo', env }, (line) => {
    const [, text, remedy] = /^(DIRIGO_OUTPUTS: unknown .*\.) (Use .*)/.exec(line) ?? [];
    if (text) findings.push(fault('unknown-output', text, cure(`${remedy}.`)));
  });
  findings.push(...(await diagnoseOutputs(outputs, cliNames)));

  // The lines that the cures give, and those already in use, name files in the store.
  const setup = cure('Run:', `${dirigo()} setup`);
  if (hasStore() && !isStoreCurrent()) {
    findings.push(
      note('outdated', `The tmux plugin and \`dirigo\` in ${word(STORE)} differ from this command's.`, setup),
    );
  }
  const needsStore = ({ cure }: Finding) => !hasStore() && cure?.lines.some((line) => /dirigo\//.test(line));
  return {
    outputs,
    findings: findings.map((finding) => (needsStore(finding) ? { ...finding, cure: setup } : finding)),
  };
}
