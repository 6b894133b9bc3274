// One window of the editor, used as a person would use it. All that a test judges is read from the page.
import type { Page } from 'playwright-core';
import { type Cue, KEYS, matches, quote } from '../../harness/tab.ts';
import { sleep, until } from '../../harness/until.ts';

export const STATE_OF = { '●': 'running', '◆': 'waiting', '✓': 'completed', '✗': 'failed', '■': 'interrupted' };
/** On a busy machine, a page with no GPU draws an agent's spinner more slowly than it turns, and falls far behind. */
const BEHIND_MS = 180_000;
const KEY_NAMES = { [KEYS.enter]: 'Enter', [KEYS.escape]: 'Escape', [KEYS.ctrlC]: 'Control+c', [KEYS.tab]: 'Tab' };

/** Each gets a key, which is quicker than the palette and cannot lose the focus half way. */
const COMMANDS = {
  new: 'workbench.action.terminal.new',
  split: 'workbench.action.terminal.split',
  kill: 'workbench.action.terminal.kill',
  killAll: 'workbench.action.terminal.killAll',
  moveToEditor: 'workbench.action.terminal.moveToEditor',
  maximize: 'workbench.action.toggleMaximizedPanel',
  reload: 'workbench.action.reloadWindow',
  newFile: 'workbench.action.files.newUntitledFile',
  closeFiles: 'workbench.action.closeAllEditors',
  build: 'workbench.action.tasks.build',
  clearNotices: 'notifications.clearAll',
  extensions: 'workbench.action.showRuntimeExtensions',
  hidden: 'hiding.open',
};
const keyOf = (name: string) => String.fromCharCode(97 + Object.keys(COMMANDS).indexOf(name));
export const KEYBINDINGS = Object.entries(COMMANDS).map(([name, command]) => ({
  key: `ctrl+alt+${keyOf(name)}`,
  command,
}));

/** Runs in the page, and reports each frame that differs. It is text, because tsx adds helpers to a function. */
const WATCH = `{
  const all = (selector) => [...document.querySelectorAll(selector)].filter((one) => one.checkVisibility());
  const texts = (selector) => all(selector).map((one) => one.textContent.replaceAll('\\u00a0', ' '));
  const tabOf = (label) => ({
    name: label.querySelector('.label-name').textContent.replace(/^[┌├└ ]*/, '').trim(),
    mark: /^"([●◆✓✗■])"$/.exec(getComputedStyle(label, '::after').content)?.[1] ?? '',
    isColoured: /itemColor/.test(label.className) && getComputedStyle(label).color !== getComputedStyle(label.parentElement).color,
    isActive: label.closest('.is-active, .tab.active') !== null,
  });
  const inOrder = (selector) => all(selector).sort((a, b) => a.getBoundingClientRect().top - b.getBoundingClientRect().top);
  let last;
  const look = () => {
    const now = JSON.stringify({
      tabs: inOrder('.tabs-list .monaco-icon-label').map(tabOf),
      editorTabs: all('.tabs-container .tab .monaco-icon-label').map(tabOf),
      screen: texts('.terminal.xterm.focus .xterm-rows > div').join('\\n'),
      counts: texts('[id="dirigo.dirigo.dirigo.counts"]').join('').trim().replace(/ +/g, ' '),
      badge: texts('.activitybar .action-item:has([aria-label^="Agents"]) .badge-content').join(''),
      view: inOrder('.sidebar .customview-tree .monaco-list-row').map((row) =>
        [...row.querySelectorAll('.label-name, .label-description')].map((one) => one.textContent).filter(Boolean).join(' | ')),
      notices: texts('.notifications-toasts .notification-list-item-message'),
    });
    if (now !== last) window.onFrame(last = now);
  };
  let frame;
  new MutationObserver(() => {
    frame ??= requestAnimationFrame(() => look(frame = undefined));
  }).observe(document, { subtree: true, childList: true, attributes: true, characterData: true });
}`;

/** Runs in the page, for `setFocus`, `setPause` and `setFrame`. */
const CONTROLS = `{
  document.hasFocus = () => !window.isAway;
  const { setTimeout, requestAnimationFrame, cancelAnimationFrame } = window;
  window.requestAnimationFrame = (run) => window.frameMs
    ? -setTimeout(() => run(performance.now()), frameMs - (performance.now() % frameMs))
    : requestAnimationFrame(run);
  window.cancelAnimationFrame = (id) => (id < 0 ? clearTimeout(-id) : cancelAnimationFrame(id));
  window.setTimeout = (run, ms, ...rest) => setTimeout(run, ms === 50 ? (window.pauseMs ?? ms) : ms, ...rest);
}`;

export type Window = Awaited<ReturnType<typeof openWindow>>;

export async function openWindow(page: Page, url: string) {
  let shown = { tabs: [], editorTabs: [], screen: '', counts: '', badge: '', view: [], notices: [] };
  const watchers = new Set<() => void>();
  /** Every notification that has come up, in order. */
  const notices: string[] = [];
  await page.exposeFunction('onFrame', (json) => {
    const before = shown.notices;
    shown = JSON.parse(json);
    notices.push(...shown.notices.filter((text) => !before.includes(text)));
    for (const watcher of watchers) watcher();
  });
  await page.addInitScript(`if (window === top) { ${WATCH} ${CONTROLS} }`);

  const waitFor = (check: () => unknown, what: string, timeoutMs = 30_000) =>
    until(
      check,
      () => `${what}\n${JSON.stringify({ ...shown, screen: undefined })}\n${shown.screen.trimEnd()}`,
      timeoutMs,
    );
  const sees = (cue: Cue, timeoutMs?: number) =>
    waitFor(() => shown.screen && matches(cue, shown.screen) && performance.now(), `${cue}`, timeoutMs);
  /** The editor has then read the user's keys, and started its extensions. */
  const ready = () => page.waitForFunction("performance.getEntriesByName('code/LifecyclePhase/Eventually').length");

  const command = (name: keyof typeof COMMANDS) => page.keyboard.press(`Control+Alt+${keyOf(name)}`);

  /** Keys go to the terminal that has the focus, in the order of the calls. */
  let typing = Promise.resolve();
  function press(keys: string) {
    typing = typing.then(() =>
      KEY_NAMES[keys] ? page.keyboard.press(KEY_NAMES[keys]) : page.keyboard.insertText(keys),
    );
    return typing;
  }

  /** A prompt is its shell's pid. */
  const shells = new Set<string>();

  const window = {
    page,
    notices,
    watchers,
    shown: () => shown,
    waitFor,
    sees,
    command,
    press,
    /** Each tab's mark, from the top, with `-` for none. */
    marks: () => shown.tabs.map(({ mark }) => mark || '-').join(' '),
    hasMarks: (wanted: string) => waitFor(() => window.marks() === wanted, `the marks ${wanted}`),
    async newTerminal(how: 'new' | 'split' = 'new') {
      await command(how);
      const prompt = () => /^\s*(\d+)>\s*$/.exec(shown.screen)?.[1];
      shells.add(await waitFor(() => !shells.has(prompt()) && prompt(), 'the prompt of a new shell'));
    },
    async enter(line: string) {
      await press(line);
      await press(KEYS.enter);
    },
    async clickTab(index: number) {
      await page.locator(`.tabs-list .monaco-list-row[data-index="${index}"]`).dblclick({ position: { x: 40, y: 10 } });
      await waitFor(() => shown.tabs[index].isActive && shown.screen, `tab ${index} has the focus`);
    },
    /** As when the user turns to this window, or away from it. A headless browser gives every page the focus. */
    setFocus: (has: boolean) =>
      page.evaluate(`window.isAway = ${!has}; window.dispatchEvent(new Event('${has ? 'focus' : 'blur'}'))`),
    /** Lengthens the pause for which the editor waits to hand output over. On a busy machine any spinner makes one of 50 ms. */
    setPause: (ms = 50) => page.evaluate(`window.pauseMs = ${ms}`),
    /** Draws the page less often, until a reload, which leaves more time for an agent's output. */
    setFrame: (ms: number) => page.evaluate(`window.frameMs = ${ms}`),
    /** Also waits until the extension has started. */
    async openView() {
      await page.locator('.activitybar a[aria-label^="Agents"]').click();
      await page
        .getByText(/No agent is open|^Elsewhere$|^This window$/)
        .first()
        .waitFor();
    },
    async reload() {
      // The editor saves its tabs' layout half a second after a change. Before that, a reload brings a moved tab back twice.
      await sleep(2000);
      await Promise.all([page.waitForEvent('load'), command('reload')]);
      await ready();
    },

    /** The tab at this place as the harness's `Tab`, for the drivers. Its `packets` are the marks that it showed. */
    asTab(index: number, source: string) {
      const packets = [];
      watchers.add(() => {
        if (!shown.tabs[index]) return;
        const state = STATE_OF[shown.tabs[index].mark] ?? 'cleared';
        if (state !== (packets.at(-1)?.state ?? 'cleared')) packets.push({ at: performance.now(), source, state });
      });
      async function type(text: string) {
        await press(text);
        await sees(text, BEHIND_MS);
        await sleep(200);
      }
      return {
        packets,
        sees: (cue: Cue) => sees(cue, BEHIND_MS),
        type,
        press,
        screen: () => shown.screen,
        choose: (label: string) => press(new RegExp(`(\\d)\\W+${label}`).exec(shown.screen)[1]),
        states: () => packets.map(({ state }) => state),
        async submit(text: string) {
          await type(text);
          await press(KEYS.enter);
          return performance.now();
        },
        run(words: string[]) {
          void window.enter(`${words.map(quote).join(' ')}; echo "ended with $?"`);
          return /ended with (\d+)/;
        },
      };
    },
  };
  await page.goto(url);
  await ready();
  return window;
}
