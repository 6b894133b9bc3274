// The lines for the shell's and tmux's files, which `setup` adds if the user agrees and `remove` takes out.
import { addLinesStep, findProgram, takeLinesOutSteps, whyCannotAddTo, word } from '@dirigo/installer';
import {
  hasStartUpLine,
  loginShell,
  shellFile,
  shellFiles,
  startUpLines,
  tmuxCommand,
  tmuxFile,
  tmuxFiles,
} from '../diagnosis/dotfiles.ts';
import { hasTmuxLine } from '../diagnosis/tmux.ts';
import { INIT_VARIABLE } from '../shell/shells.ts';
import { type Job, printReport, runJob } from './job.ts';
import { missingPathLines } from './link.ts';
import { paint, SIGNS } from './print.ts';
import { agrees, dropTypedAhead } from './question.ts';

interface Edit {
  file: string;
  lines: string[];
}

/** Before the first `setup`, the variable comes from a line that `remove` has taken out since this shell started. */
function shellLines(isFirstSetup: boolean): string[] {
  if (!loginShell()) return [];
  const isLoaded = hasStartUpLine() || (!isFirstSetup && process.env[INIT_VARIABLE]);
  return [...missingPathLines(), ...(isLoaded ? [] : startUpLines([]))];
}

const missingLines = (isFirstSetup: boolean): Edit[] =>
  [
    { file: shellFile(), lines: shellLines(isFirstSetup) },
    { file: tmuxFile(), lines: findProgram('tmux') && !hasTmuxLine() ? [tmuxCommand()] : [] },
  ].filter(({ lines }) => lines.length > 0);

function printEdits(edits: Edit[], asks: boolean): void {
  console.log(
    `\nSetup ${asks ? 'can add' : 'adds'} these lines, after a copy of each file. \`dirigo remove\` takes them out.\n`,
  );
  for (const { file, lines } of edits) {
    console.log(paint.bold(word(file)));
    for (const line of lines) console.log(`  ${paint.cyan(line)}`);
  }
  console.log();
}

/** Returns the files that got lines. */
export async function addRcLines({ asks, isFirstSetup }: { asks: boolean; isFirstSetup: boolean }): Promise<string[]> {
  const edits = missingLines(isFirstSetup).filter(({ file }) => {
    const why = whyCannotAddTo(file);
    if (why) console.log(`${SIGNS.note} ${word(file)} ${why}, so setup does not edit it.`);
    return !why;
  });
  if (edits.length === 0) return [];
  if (asks) await dropTypedAhead();
  printEdits(edits, asks);
  if (asks && !(await agrees('Add them?'))) return [];

  const edited: string[] = [];
  for (const { file, lines } of edits) {
    const result = `added ${lines.length === 1 ? 'a line' : `${lines.length} lines`}`;
    if (printReport(await runJob({ title: word(file), steps: [addLinesStep(file, lines)], result }))) edited.push(file);
  }
  return edited;
}

export const takeOutJobs = (): Job[] =>
  [...shellFiles(), ...tmuxFiles()].map((file) => ({
    title: word(file),
    steps: takeLinesOutSteps(file),
    result: 'took out what setup added',
  }));
