import { createReadStream } from 'node:fs';
import type { Command } from 'commander';
import { readRecording } from '../inspect/recording.ts';
import { escapeControls, jsonReport, textReport } from '../inspect/report.ts';
import { watch } from '../inspect/watch.ts';

const CAUSES: Record<string, string> = {
  ENOENT: 'no such file',
  EISDIR: 'it is a folder',
  EACCES: 'permission denied',
};

export function inspect(program: Command): void {
  program
    .command('inspect')
    .description("Shows the states in a terminal's recorded output, and counts each kind of OSC sequence.")
    .argument('[file]', 'a `script` typescript, an asciicast or raw output (default: standard input)')
    .option('--json', 'print one line of JSON for each event')
    .option('--details', 'with --json, add times, reasons, messages and the counts')
    .addHelpText(
      'after',
      '\nExample:\n  script session.log    # use your agent, then exit\n  dirigo inspect session.log',
    )
    .action(async (file: string | undefined, options: { json?: true; details?: true }, command: Command) => {
      if (!file && process.stdin.isTTY) command.error('error: name a file, or pipe a recording in');
      const path = file === '-' ? undefined : file;
      const report = options.json ? jsonReport(options.details) : textReport;
      // EPIPE is not a failure: a reader such as `head` has closed the pipe.
      process.stdout.on('error', (error: NodeJS.ErrnoException) => process.exit(error.code === 'EPIPE' ? 0 : 1));
      const input = path ? createReadStream(path) : process.stdin;
      try {
        await watch(readRecording(input, path), report);
      } catch (error) {
        // An open pipe would keep the process alive.
        input.destroy();
        const { code = '', message } = error as NodeJS.ErrnoException;
        throw new Error(escapeControls(`cannot read ${path ?? 'standard input'}: ${CAUSES[code] ?? message}`));
      }
    });
}
