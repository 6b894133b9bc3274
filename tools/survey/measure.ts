import type { Driver } from '../../test/harness/drivers/driver.ts';
import { withSandbox } from '../../test/harness/sandbox.ts';
import { sleep } from '../../test/harness/until.ts';
import { TURNS } from './turns.ts';

export const SIGNALS = ['9;4', '9', '777', '7501'] as const;
export const FOCUS = { focused: '\x1b[I', unfocused: '\x1b[O' };
/** The CLIs send progress and notifications only to a terminal that they know. */
export const TERMINAL = { TERM_PROGRAM: 'ghostty', TERM_PROGRAM_VERSION: '1.3.1' };
/** Some CLIs notify only of a turn that took a while, or once the focus has been away for a while. */
export const TURN_MS = 4000;
export const LINGER_MS = 2000;

/** What a CLI sent in one turn, in order, with repeats left out. */
export type Sent = Record<(typeof SIGNALS)[number], string[]>;

/** A report with no session ids or messages, which differ from run to run. */
function statusOf(data: string) {
  const { state, kind, id } = Object.fromEntries(data.split(':').map((pair) => pair.split('=')));
  return id ? undefined : [state, kind].filter(Boolean).join(':');
}

/** Takes a CLI with no plugin through each turn. Gives what it sent, by turn. */
export const measure = (cli: Driver, focus: keyof typeof FOCUS): Promise<Record<string, Sent>> =>
  withSandbox(async (sandbox) => {
    sandbox.add(cli);
    const tab = sandbox.openTab({ env: { ...TERMINAL, LC_DIRIGO_ACTIVITY: undefined } });
    const results = {};
    let sent: Sent;

    function note(signal: keyof Sent, text?: string) {
      if (text && sent && sent[signal].at(-1) !== text) sent[signal].push(text);
      return true;
    }
    // As a terminal would, it tells only a program that asked.
    const tell = (report: string) => tab.terminal.modes.sendFocusMode && tab.press(report);
    const { parser } = tab.terminal;
    parser.registerOscHandler(9, (data) => (data.startsWith('4;') ? note('9;4', data.slice(2)) : note('9', data)));
    parser.registerOscHandler(777, (data) => note('777', data.replace(/^notify;/, '')));
    parser.registerOscHandler(7501, (data) => {
      if (data === '?') tab.terminal.input('\x1b]7501;?\x1b\\');
      return note('7501', statusOf(data));
    });

    tab.run(cli.command);
    await cli.ready(tab);
    for (const [name, play] of Object.entries(TURNS)) {
      tell(FOCUS.focused);
      await play({
        cli,
        sandbox,
        tab,
        before() {
          sent = { '9;4': [], 9: [], 777: [], 7501: [] };
          results[name] = sent;
        },
        async during() {
          tell(FOCUS[focus]);
          await sleep(TURN_MS);
        },
      });
      await sleep(LINGER_MS);
      sent = undefined;
    }
    return results;
  });
