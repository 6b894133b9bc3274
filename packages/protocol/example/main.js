import '@xterm/xterm/css/xterm.css';
import './style.css';
import { createXtermAddon, encode, PROTOCOL, STATES, VERSION } from '@dirigo/protocol';
import { Terminal } from '@xterm/xterm';

const GLYPHS = { running: '●', waiting: '◆', completed: '✓', failed: '✗', interrupted: '■' };

const add = (parent, tag, properties) =>
  document.querySelector(parent).appendChild(Object.assign(document.createElement(tag), properties));

function openTab(source) {
  const label = add('#tabs', 'button', { role: 'tab', textContent: source, onclick: () => select(source) });
  const panel = add('main', 'div');
  const terminal = new Terminal({ rows: 12 });
  terminal.open(panel);

  // A real terminal needs only this addon, and LC_DIRIGO_ACTIVITY=2 in its shell's environment.
  const addon = createXtermAddon((event) => {
    if (event.type !== 'mark') return;
    label.dataset.state = event.mark?.state ?? '';
    label.textContent = event.mark ? `${GLYPHS[event.mark.state]} ${source}` : source;
  });
  terminal.loadAddon(addon);

  return { source, label, panel, terminal };
}

/** Writes what an agent would send through the tab's PTY. */
function send({ source, terminal }, state) {
  const change = state === 'clear' ? { operation: 'clear' } : { operation: 'set', state, presentation: 'markOnly' };
  terminal.writeln(`${encode({ protocol: PROTOCOL, version: VERSION, source, ...change })}${source} sent: ${state}`);
}

const tabs = ['claude', 'codex', 'opencode', 'grok', 'script'].map(openTab);
let selected;

function select(source) {
  selected = tabs.find((tab) => tab.source === source);
  for (const tab of tabs) {
    tab.label.ariaSelected = tab === selected;
    tab.panel.style.visibility = tab === selected ? 'visible' : 'hidden';
  }
}

for (const state of [...STATES, 'clear']) {
  add('#controls', 'button', { textContent: state, onclick: () => send(selected, state) });
}
for (const [index, tab] of tabs.entries()) send(tab, STATES[index]);
select('claude');
