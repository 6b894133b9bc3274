import type { Step } from '@dirigo/installer';
import { indent, messageOf, paint, SIGNS } from './print.ts';

/** What is to be done for one CLI, or for the store. */
export interface Job {
  title: string;
  steps: Step[];
  /** What is true once the steps have run. */
  result: string;
  /** Plans how to take back the steps that ran before one failed. */
  undo?(): Promise<Step[]>;
  /** Why no steps could be planned. */
  error?: string;
}

export interface JobReport {
  succeeded: boolean;
  text: string;
}

/** An error in planning fails that job only. */
export const planJob = (title: string, plan: () => Promise<Omit<Job, 'title'>>): Promise<Job> =>
  plan().then(
    (planned) => ({ title, ...planned }),
    (error) => ({ title, steps: [], result: '', error: messageOf(error) }),
  );

/** Also names each job that cannot be done, so that the user knows before anything is changed. */
export function printPlan(jobs: Job[]): void {
  for (const { title, steps, error } of jobs.filter((job) => job.steps.length > 0 || job.error)) {
    console.log(paint.bold(title));
    for (const { text } of steps) console.log(`  ${text}`);
    if (error) console.log(indent(`nothing, because ${error}`, 2));
  }
  console.log();
}

/** Returns their remarks. */
async function runSteps(steps: Step[]): Promise<string[]> {
  const remarks: unknown[] = [];
  for (const step of steps) remarks.push(await step.run());
  return remarks.filter((remark) => typeof remark === 'string');
}

/** Never rejects. */
export async function runJob({ title, steps, result, undo, error }: Job): Promise<JobReport> {
  const report = (succeeded: boolean, lines: string[]) => ({
    succeeded,
    text: `${succeeded ? SIGNS.ok : SIGNS.fault} ${title}: ${indent(lines.join('\n'), 2).trimStart()}`,
  });
  if (error) return report(false, [error]);
  try {
    return report(true, [result, ...(await runSteps(steps))]);
  } catch (failure) {
    const remarks = await undo?.()
      .then(runSteps)
      .catch(() => ['A part of the plugin may be installed. `dirigo remove` takes it out.']);
    return report(false, [messageOf(failure), ...(remarks ?? [])]);
  }
}

/** Returns whether the job succeeded. */
export function printReport({ succeeded, text }: JobReport): boolean {
  console.log(text);
  if (!succeeded) process.exitCode = 1;
  return succeeded;
}
