import { mkdtempSync, rmSync, utimesSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { lookForFailure } from '../src/reports.ts';

test.each([
  ['the other run was stopped earlier', [99.9, 99.5], [true, false]],
  ['the other run was stopped later', [99.9, 100.5], [true, false]],
  ['the run that saved it is not followed', [90, 100.5], [false, false]],
])("a failure's report at 100 s counts only for its own run when %s", (_, lastLines, failed) => {
  const folder = mkdtempSync(join(tmpdir(), 'dirigo-reports-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  function write(name, seconds) {
    writeFileSync(join(folder, name), '');
    utimesSync(join(folder, name), seconds, seconds);
    return join(folder, name);
  }
  write('gemini-client-error-Turn.run-sendMessageStream-1.json', 100);
  const tabs = lastLines.map((seconds, index) => ({
    env: { TMPDIR: folder },
    facts: { session: { transcript: write(`${index}.jsonl`, seconds) } },
    hasFailed: false,
    dispatch({ outcome }) {
      this.hasFailed = outcome.state === 'failed';
    },
  }));
  for (const tab of tabs) lookForFailure(tab, tabs);
  expect(tabs.map(({ hasFailed }) => hasFailed)).toEqual(failed);
});
