import { labelOf } from '../../test/harness/drivers/index.ts';
import { LINGER_MS, type Sent, SIGNALS, TERMINAL, TURN_MS } from './measure.ts';
import { DIALOG_MS } from './turns.ts';

const row = (cells: string[]) => `| ${cells.join(' | ')} |`;
/** The mock model numbers its answers, and Grok says how long a turn took. */
const quote = (text: string) => `\`${text.replace(/(part |task-| in )[\d.]+/g, '$1N').replace(/[|`]/g, ' ')}\``;

function table(byFocus: Record<string, Record<string, Sent>>) {
  const rows = Object.keys(byFocus.focused).flatMap((turn) =>
    Object.entries(byFocus).map(([focus, turns]) =>
      row([turn, focus, ...SIGNALS.map((signal) => turns[turn][signal].map(quote).join(' → ') || '-')]),
    ),
  );
  const head = ['turn', 'window', ...SIGNALS.map((signal) => `OSC ${signal}`)];
  return [row(head), row(head.map(() => '---')), ...rows].join('\n');
}

export const page = (results) => `# What each CLI sends by itself

The status sequences of each agent CLI with no plugin. \`npm run survey\` measures them on the real CLIs and writes this
page, in about ten minutes. Run it after changing a CLI's tested version.

Measured on ${process.platform} ${process.arch}, with default settings and a mock model. The terminal is xterm.js, which
calls itself ${TERMINAL.TERM_PROGRAM} ${TERMINAL.TERM_PROGRAM_VERSION}, answers the OSC 7501 query and reports its focus. Each turn works for ${TURN_MS / 1000} s, a dialog
stays open for ${DIALOG_MS / 1000} s, and listening ends ${LINGER_MS / 1000} s after the turn, so later idle reminders are not here. The failure is an
HTTP 400.

A cell lists what was sent from the press of Enter on, in order and without repeats.

| column | shows |
| --- | --- |
| OSC 9;4 | The progress state, then any percentage: 0 is none, 1 a value, 2 an error, 3 busy, 4 paused. |
| OSC 9, OSC 777 | A notification's text. In OSC 777 the title comes first. |
| OSC 7501 | The \`state\` and \`kind\` of the root record. [The spec](../packages/protocol/SPEC.md#osc-7501) maps them to Dirigo's states. |

${results.map(({ cli, byFocus }) => `## ${labelOf(cli)}\n\n${table(byFocus)}\n`).join('\n')}`;
