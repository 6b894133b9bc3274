// A Copilot extension, for users of its sandbox, in which no hook can reach the follower. Copilot starts an extension
// outside the sandbox, once for each session. This one only names that session, and the follower then reads Copilot's
// own files, never one that a sandboxed program may write. It costs a process for each tab, so the plugin does not load
// it. A file `extensions/dirigo/extension.mjs` in Copilot's folder imports it.
import { spawn } from 'node:child_process';
import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { name } from './cli.ts';

/** Copilot resolves this name itself. */
const SDK = '@github/copilot-sdk/extension';

const { SESSION_ID: sessionId, EXTENSION_PATH: importer = '' } = process.env;
const dataFolder = resolve(importer, '../../../plugin-data/dirigo');
const script = fileURLToPath(new URL('forward.sh', import.meta.url));

spawn('/bin/sh', [script, name, `${process.ppid}`, dataFolder, 'announce'], { stdio: ['pipe', 'ignore', 'ignore'] })
  .on('error', () => {})
  .stdin.on('error', () => {})
  // A prompt may have been sent while this process started.
  .end(JSON.stringify({ sessionId, timestamp: Math.floor(performance.timeOrigin) }));

// Copilot holds the first prompt until an extension has joined, and lists one that exits as failed.
await (await import(SDK)).joinSession({});
