/** Signal 0 is never delivered, so it only asks whether the process is there, and whose it is. */
export function ownerOf(pid: number): 'user' | 'other' | undefined {
  // Zero and negative numbers name process groups.
  if (!(pid > 0)) return undefined;
  try {
    process.kill(pid, 0);
    return 'user';
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'EPERM' ? 'other' : undefined;
  }
}
