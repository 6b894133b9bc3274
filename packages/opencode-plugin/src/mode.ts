export type Mode = 'tui' | 'headless' | 'server';

const WORDS = new Map<string, Mode>([
  ['run', 'headless'],
  ['--mini', 'tui'],
  ['serve', 'server'],
  ['web', 'server'],
  ['acp', 'server'],
]);

/**
 * Whom a 1.x process works for. The TUI runs its server in a worker, which is given no arguments. A `server` works for
 * clients in other tabs, or for an ACP client that reports by itself.
 */
export function modeOf(args: string[], inWorker: boolean): Mode {
  if (inWorker) return 'tui';
  // The first, since a prompt may hold any of them.
  const mode = args.map((word) => WORDS.get(word)).find(Boolean) ?? 'server';
  return mode === 'headless' && args.some((word) => word === '-i' || word === '--interactive') ? 'tui' : mode;
}
