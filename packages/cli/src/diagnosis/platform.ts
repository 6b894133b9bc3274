import { type Finding, fault, fix } from '@dirigo/installer';

/** On Windows a hook gets a hidden console of its own, and Node cannot attach to the tab's. */
export const diagnosePlatform = (): Finding | undefined =>
  process.platform === 'win32'
    ? fault(
        'windows',
        'Windows is not supported: a plugin that cannot reach the terminal there stays silent.',
        fix('Run the agents and Dirigo inside WSL.'),
      )
    : undefined;

export function requirePlatform(): void {
  const finding = diagnosePlatform();
  if (finding) throw new Error(`${finding.text} ${finding.cure?.text}`);
}
