import { dirigo, type Finding, fault, fix, note, ok, STORE, word } from '@dirigo/installer';
import { chooseOutputs, isVsCode, unknownOutputs } from '@dirigo/reporter';
import { ownEnv } from '@dirigo/reporter/node';
import { diagnoseEditorTerminal } from '@dirigo/vscode-extension';
import { EXAMPLE } from '../install/choose.ts';
import { messageOf } from '../install/print.ts';
import { hasStore, isStoreCurrent } from '../install/store.ts';
import { wouldHideAgent } from '../run/command-line.ts';
import { diagnoseFarTmux, diagnoseSsh } from './far-side.ts';
import { diagnoseMultiplexer } from './multiplexers.ts';
import { drawsProgramStatus } from './probe.ts';
import { drawsUserVars, tabBarFix } from './tab-bar.ts';
import { diagnoseHiddenTitle, diagnosePty, hasTitles } from './title.ts';
import { diagnosePassthrough, diagnoseTmuxPlugin } from './tmux.ts';
import { diagnoseVsCode } from './vs-code.ts';
import { addStartUpLines, diagnoseWrapping } from './wrapped.ts';

export interface TerminalReport {
  outputs: string[];
  findings: Finding[];
}

/** Says whether the mark reaches the title, in a terminal that draws none of the outputs in full. */
function diagnoseTitle(outputs: string[], programs: string[]): Finding {
  if (!hasTitles()) return fault('no-output', 'This terminal has no title and shows no marks.', fix('Use tmux in it.'));
  const wrapping = diagnoseWrapping(programs);
  if (wrapping) return wrapping;
  const tabBar = outputs.includes('user-var') && tabBarFix();
  if (tabBar) return fault('no-tab-bar', "This terminal needs Dirigo's tab bar to draw the marks.", tabBar);
  const how = addStartUpLines(programs.length > 0 ? programs : [EXAMPLE.program]);
  // VS Code draws its progress only with a setting too.
  if (outputs.includes('progress') && !isVsCode(ownEnv())) {
    return note('progress-only', 'This terminal shows only a progress bar.', how);
  }
  return fault('no-output', 'This terminal shows no marks by itself.', how);
}

async function diagnoseOutsideTmux(outputs: string[], programs: string[]): Promise<Finding[]> {
  const isEditor = isVsCode(ownEnv()) && !ownEnv().DIRIGO_RUN && !process.env.SSH_TTY;
  if (outputs.includes('packet') && isEditor) return diagnoseEditorTerminal();
  if (outputs.includes('packet')) return [ok('packet', "This terminal is sent Dirigo's packet.")];
  if (outputs.includes('program-status') && (await drawsProgramStatus())) {
    return [ok('program-status', 'This terminal shows program status (OSC 7501).')];
  }
  if (outputs.includes('user-var') && drawsUserVars()) {
    return [ok('user-var', 'This terminal shows the marks on its tabs.')];
  }
  if (wouldHideAgent()) return [ok('herdr', 'herdr shows the states itself, so the agents are not wrapped here.')];
  const farTmux = diagnoseFarTmux();
  if (farTmux) return [farTmux];
  const multiplexer = diagnoseMultiplexer();
  const title = diagnoseTitle(outputs, programs);
  // In VS Code the extension does more than the title, and needs no setting.
  const editor = isEditor && !multiplexer && title.id === 'no-output' ? await diagnoseEditorTerminal() : [];
  if (editor.some(({ level }) => level === 'fault')) return editor;
  const shown = multiplexer ? [multiplexer] : [...diagnoseVsCode(), ...diagnoseHiddenTitle()];
  return [title, ...shown, ...diagnoseSsh()];
}

async function diagnoseOutputs(outputs: string[], programs: string[]): Promise<Finding[]> {
  const env = ownEnv();
  const overridden = Boolean(env.DIRIGO_OUTPUTS?.trim());
  if (overridden && !outputs.some((name) => env.TMUX || name !== 'tmux')) {
    const text = `DIRIGO_OUTPUTS=${env.DIRIGO_OUTPUTS} chooses no output here.`;
    return [fault('no-output', text, fix('Run this, and take it out of where you set it:', 'unset DIRIGO_OUTPUTS'))];
  }
  if (!env.TMUX) return diagnoseOutsideTmux(outputs, programs);
  return Promise.all([
    ...(outputs.includes('tmux') || !overridden ? [diagnoseTmuxPlugin()] : []),
    ...(overridden && outputs.some((name) => name !== 'tmux') ? [diagnosePassthrough()] : []),
  ]).catch((error) => [
    fault('tmux-failed', messageOf(error), fix('If this is not a tmux pane, run:', 'unset TMUX TMUX_PANE')),
  ]);
}

/** `programs` are the agents that the user runs here. */
export async function diagnoseTerminal(programs: string[]): Promise<TerminalReport> {
  const env = ownEnv();
  const findings = unknownOutputs(env).map(({ problem, advice }) =>
    fault('unknown-output', `${problem}.`, fix(`${advice}.`)),
  );
  const outputs = chooseOutputs({ source: 'dirigo', env }, () => {});
  const onTab = outputs.filter((name) => name !== 'status');
  findings.push(...(await diagnoseOutputs(onTab, programs)), ...diagnosePty());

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
