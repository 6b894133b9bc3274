import { dirigo, type Finding, type Fix, fault, fix, mentions, note, ok, STORE, word } from '@dirigo/installer';
import { chooseOutputs, unknownOutputs } from '@dirigo/reporter';
import { EXAMPLE } from '../install/choose.ts';
import { messageOf } from '../install/print.ts';
import { hasPty, hasStore, isStoreCurrent } from '../install/store.ts';
import { aliasLine, shellFile, shellFiles } from './dotfiles.ts';
import { drawsProgramStatus } from './probe.ts';
import { diagnoseTabBar } from './tab-bar.ts';
import { diagnosePassthrough, diagnoseTmuxPlugin } from './tmux.ts';

export interface TerminalReport {
  outputs: string[];
  findings: Finding[];
}

const { env } = process;

function aliasesFix(names: string[]): Fix {
  if (!hasPty()) return fix('Use tmux, or install Dirigo again with its optional dependencies, for `dirigo run`.');
  return fix(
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
  const remedy = aliasesFix(bare.length > 0 ? bare : [EXAMPLE.program]);
  if (outputs.includes('progress')) return note('progress-only', 'This terminal shows only a progress bar.', remedy);
  return fault('no-output', 'This terminal shows no marks by itself.', remedy);
}

async function diagnoseOutputs(outputs: string[], cliNames: string[]): Promise<Finding[]> {
  const overridden = Boolean(env.DIRIGO_OUTPUTS?.trim());
  if (overridden && !outputs.some((name) => env.TMUX || name !== 'tmux')) {
    const text = `DIRIGO_OUTPUTS=${env.DIRIGO_OUTPUTS} chooses no output here.`;
    return [fault('no-output', text, fix('Run this, and take it out of where you set it:', 'unset DIRIGO_OUTPUTS'))];
  }
  if (!env.TMUX) return [await diagnoseDirect(outputs, cliNames)];
  return Promise.all([
    ...(outputs.includes('tmux') || !overridden ? [diagnoseTmuxPlugin()] : []),
    ...(overridden && outputs.some((name) => name !== 'tmux') ? [diagnosePassthrough()] : []),
  ]).catch((error) => [
    fault('tmux-failed', messageOf(error), fix('If this is no tmux pane, run:', 'unset TMUX TMUX_PANE')),
  ]);
}

/** `cliNames` are the agents that the person runs here. */
export async function diagnoseTerminal(cliNames: string[]): Promise<TerminalReport> {
  const findings = unknownOutputs(env).map(({ problem, advice }) =>
    fault('unknown-output', `${problem}.`, fix(`${advice}.`)),
  );
  const outputs = chooseOutputs({ source: 'dirigo', env }, () => {});
  const onTab = outputs.filter((name) => name !== 'status');
  findings.push(...(await diagnoseOutputs(onTab, cliNames)));

  // The lines that the fixes give, and those already in use, name files in the store.
  const setup = fix('Run:', `${dirigo()} setup`);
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
