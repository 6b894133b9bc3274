import { useRightNode } from './install/right-node.ts';
import { leaveTerminalSettings } from './terminal-settings.ts';

leaveTerminalSettings();
await useRightNode();

// A reader such as `head` may leave before all is printed.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
});

try {
  // This runs at each shell prompt, and loading the other commands would take longer than all its work.
  if (process.argv.slice(2).join(' ') === 'status --short') (await import('./status/short.ts')).printShort();
  else await import('./commands.ts');
} catch (error) {
  console.error(`dirigo: ${error instanceof Error ? error.message : error}`);
  process.exitCode = 1;
}
