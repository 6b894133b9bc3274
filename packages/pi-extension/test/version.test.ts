import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { ownVersion } from '../src/version.ts';

test("pi's version is read from above its script or beside its binary, and never from another package", () => {
  const root = mkdtempSync(join(tmpdir(), 'dirigo-pi-'));
  onTestFinished(() => rmSync(root, { recursive: true }));
  const at = (path) => join(root, path);
  mkdirSync(at('pi/dist'), { recursive: true });
  writeFileSync(at('package.json'), '{"name": "shop", "version": "9.0.0"}');
  writeFileSync(at('pi/package.json'), '{"name": "@earendil-works/pi-coding-agent", "version": "1.0.2"}');
  for (const file of ['pi/dist/cli.js', 'pi/pi', 'other.js']) writeFileSync(at(file), '');
  symlinkSync(at('pi/dist/cli.js'), at('link'));

  expect(ownVersion({ argv: ['node', at('link')], execPath: process.execPath })).toBe('1.0.2');
  expect(ownVersion({ argv: ['bun', '/$bunfs/root/pi'], execPath: at('pi/pi') })).toBe('1.0.2');
  expect(ownVersion({ argv: ['node', at('other.js')], execPath: process.execPath })).toBeUndefined();
});
