// The entry of bin/title-again.mjs, which takes the pid of a shell, and its terminal as descriptor 3: see outcome.ts.
import { writeSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { processes } from '@dirigo/reporter/node';
import { PROMPT_TITLE_MS } from '../timing.ts';

await sleep(PROMPT_TITLE_MS - performance.now());
const shell = processes.get(Number(process.argv[2]));
// A shell that has the keyboard is at its prompt.
if (shell && shell.foregroundGroup === shell.pid) writeSync(3, process.env.DIRIGO_TITLE ?? '');
