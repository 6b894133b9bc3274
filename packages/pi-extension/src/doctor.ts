import { type Finding, fix, note } from '@dirigo/installer';
import { entries } from './install.ts';

export async function diagnose(): Promise<Finding[]> {
  const folders = entries().map(({ folder }) => folder);
  if (folders.length < 2) return [];
  const text = `The plugin is installed ${folders.length} times. Only the first copy reports.`;
  return [note('installed-twice', text, fix('Take the others out with `pi remove`:', ...folders.slice(1)))];
}
