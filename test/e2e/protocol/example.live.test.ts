import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { chromium } from 'playwright-core';
import { expect, onTestFinished, test } from 'vitest';
import { needs } from '../../harness/needs.ts';

const folder = new URL('../../../packages/protocol/', import.meta.url);

test.runIf(needs('chromium'))("the example page's tabs show their marks, hidden ones too", async () => {
  execFileSync('npm', ['run', '-s', 'example'], { cwd: fileURLToPath(folder) });
  const executablePath = execFileSync('sh', ['-c', 'command -v chromium'], { encoding: 'utf8' }).trim();
  const browser = await chromium.launch({ executablePath });
  onTestFinished(() => browser.close());
  const page = await browser.newPage({ viewport: { width: 860, height: 380 } });
  const errors: Error[] = [];
  page.on('pageerror', (error) => errors.push(error));
  await page.goto(new URL('example/index.html', folder).href);
  const tabs = () => expect.poll(() => page.getByRole('tab').allTextContents(), { timeout: 10_000 });

  await tabs().toEqual(['● claude', '◆ codex', '✓ opencode', '✗ grok', '■ script']);

  await page.getByRole('button', { name: 'clear' }).click();
  await page.getByRole('tab', { name: 'codex' }).click();
  await page.getByRole('button', { name: 'failed' }).click();
  await tabs().toEqual(['claude', '✗ codex', '✓ opencode', '✗ grok', '■ script']);
  await page.getByText('codex sent: failed').waitFor();
  expect(await page.locator('main').innerText()).not.toContain('protocol');
  expect(errors).toEqual([]);
  await page.screenshot({ path: fileURLToPath(new URL('example/dist/screenshot.png', folder)) });
});
