// What the `dirigo` command uses. The editor runs main.ts.
import type { Finding } from '@dirigo/installer';
import { diagnose } from './doctor.ts';
import { foundEditors } from './editors.ts';
import { installPlan, type Plan, removePlan } from './install.ts';

export { diagnoseEditorTerminal } from './doctor.ts';
export { NO_EDITOR } from './editors.ts';

/** The argument of `setup`, `doctor` and `remove` that stands for every editor. */
export const VSCODE = 'vscode';

export interface Editor {
  title: string;
  /** Its steps need the store. */
  installPlan(): Promise<Plan>;
  removePlan(): Promise<Plan>;
  diagnose(): Promise<Finding[]>;
}

export const findEditors = (): Editor[] =>
  foundEditors().map((editor) => ({
    title: editor.title,
    installPlan: () => installPlan(editor),
    removePlan: () => removePlan(editor),
    diagnose: () => diagnose(editor),
  }));
