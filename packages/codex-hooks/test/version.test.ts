import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { processes } from '@dirigo/reporter/node';
import { expect, onTestFinished, test, vi } from 'vitest';
import { versionOf } from '../src/version.ts';

// The program's time to answer must not depend on the machine's load.
vi.mock('../src/timing.ts', () => ({ VERSION_TIMEOUT_MS: 60_000 }));

test("the version is read from Codex's package, and the program is asked only where there is none", () => {
  const folder = mkdtempSync(join(tmpdir(), 'dirigo-version-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const program = join(folder, 'bin/codex');
  mkdirSync(join(folder, 'bin'));
  writeFileSync(program, '#!/bin/sh\necho codex-cli 0.150.0\n', { mode: 0o755 });
  vi.spyOn(processes, 'program').mockReturnValue(program);
  expect(versionOf({ pid: 1 }, {})).toBe('0.150.0');
  writeFileSync(join(folder, 'codex-package.json'), '{"version":"0.177.3"}');
  expect(versionOf({ pid: 1 }, {})).toBe('0.177.3');
});
