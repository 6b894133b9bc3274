import type { Step } from '@dirigo/installer';
import { indent, messageOf, paint, SIGNS } from './print.ts';

/** What is to be done for one CLI, or for the store. */
export interface Job {
  title: string;
  steps: Step[];
  /** What is true once the steps have run. */
  result: string;
  /** Why no steps could be planned. */
  error?: string;
}

/** An error in planning fails that job only. */
export const planJob = (title: string, plan: () => Promise<Pick<Job, 'steps' | 'result'>>): Promise<Job> =>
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

/** Runs the steps and prints the result. Returns whether they all succeeded. */
export async function runJob({ title, steps, result, error }: Job): Promise<boolean> {
  try {
    if (error) throw new Error(error);
    const remarks: unknown[] = [];
    for (const step of steps) remarks.push(await step.run());
    console.log(`${SIGNS.ok} ${title}: ${result}`);
    for (const remark of remarks) if (typeof remark === 'string') console.log(indent(remark, 2));
    return true;
  } catch (failure) {
    console.log(`${SIGNS.fault} ${title}: ${indent(messageOf(failure), 2).trimStart()}`);
    process.exitCode = 1;
    return false;
  }
}
