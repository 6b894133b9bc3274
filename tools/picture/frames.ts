import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { chromium } from 'playwright-core';
import { ROOT } from '../../test/harness/paths.ts';
import type { Recording } from './play.ts';

export const FRAME_MS = 200;
const BACKGROUND = '#16181d';
const LOOK = {
  fontFamily: 'DejaVu Sans Mono, Menlo',
  fontSize: 15,
  theme: {
    background: BACKGROUND,
    blue: '#61afef',
    cyan: '#56b6c2',
    red: '#ff6b6b',
    green: '#7ec96f',
    yellow: '#f0c050',
  },
};
const STYLE = `
  #frame { display: inline-flex; gap: 2px; padding: 2px; background: #3a3f4b }
  section { padding: 0 10px 10px; background: ${BACKGROUND} }
  h1 { margin: 0 -10px 10px; padding: 6px; font: 14px DejaVu Sans, sans-serif; text-align: center; color: #ccc; background: #23262e }`;

/** Replays the recording in xterm.js at its real speed, and gives one PNG for each frame. */
export async function drawFrames({ terminals, start, end }: Recording): Promise<Buffer[]> {
  const executablePath = execFileSync('sh', ['-c', 'command -v chromium'], { encoding: 'utf8' }).trim();
  const browser = await chromium.launch({ executablePath, args: ['--disable-lcd-text'] });
  const page = await browser.newPage({ deviceScaleFactor: 1.5, viewport: { width: 1500, height: 600 } });
  const sections = terminals.map(({ title }) => `<section><h1>${title}</h1><div></div></section>`);
  await page.setContent(`<style>${STYLE}</style><div id="frame">${sections.join('')}</div>`);
  await page.addStyleTag({ path: join(ROOT, 'node_modules/@xterm/xterm/css/xterm.css') });
  await page.addScriptTag({ path: join(ROOT, 'node_modules/@xterm/xterm/lib/xterm.js') });
  await page.evaluate(`
    window.terminals = ${JSON.stringify(terminals.map(({ size }) => ({ ...size, ...LOOK })))}.map((options) => new Terminal(options));
    document.querySelectorAll('section > div').forEach((element, index) => terminals[index].open(element));`);

  const frames = [];
  for (let [from, to] = [0, start]; to < end; [from, to] = [to, to + FRAME_MS]) {
    for (const [index, { chunks }] of terminals.entries()) {
      const output = chunks.flatMap(({ at, data }) => (at > from && at <= to ? data : [])).join('');
      // DejaVu has no glyphs for Claude Code's corner and pause sign.
      await page.evaluate(
        `new Promise((done) => terminals[${index}].write(${JSON.stringify(output.replaceAll('⎿', '└').replaceAll('⏸', '‖'))}, done))`,
      );
    }
    frames.push(await page.locator('#frame').screenshot());
  }
  await browser.close();
  return frames;
}
