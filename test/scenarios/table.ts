import { GAPS } from '../e2e/vscode/gaps.ts';
import { ALL_DRIVERS, labelOf, OTHER_VERSIONS } from '../harness/drivers/index.ts';
import { CORE, SCENARIOS } from './index.ts';
import { READ } from './read.ts';
import { readResults } from './results.ts';
import { has, statesOf } from './scenario.ts';

/** Where the scenarios of `READ` are played. */
const READ_PLACES = ['in tmux', 'under dirigo run'];

const row = (cells: string[]) => `| ${cells.join(' | ')} |`;

/** What the recorded live runs say of one scenario on one CLI. A result from before the scenario changed does not count. */
function caseOf(scenario, cli) {
  const gap = scenario.gaps?.[cli.name];
  const shows = (gap?.shows ?? statesOf(scenario, cli)).join(', ');
  const results = (READ.includes(scenario) ? READ_PLACES : [undefined]).map((place) =>
    readResults(cli, place).get(scenario.name),
  );
  if (results.some((result) => result?.verdict === 'failed')) return { verdict: 'failed' };
  const verdict = gap ? 'gap' : 'right';
  const isCurrent = (result) =>
    result?.verdict === verdict &&
    result.shows.join(', ') === shows &&
    result.version === (scenario.version ?? cli.version);
  if (!results.every(isCurrent)) return { verdict: 'not played' };
  return { verdict, shows, why: gap?.why, lag: Math.max(0, ...results.flatMap(({ lags }) => lags ?? [])) };
}

/** Scenarios with one title are one situation, played in each CLI's own way. It has a case for each CLI that has it. */
export function situations() {
  const scenarios = [...SCENARIOS, ...READ];
  return [...new Set(scenarios.map(({ title }) => title))].map((title) => {
    const alike = scenarios.filter((scenario) => scenario.title === title);
    const [first] = alike;
    const cases = ALL_DRIVERS.map((cli) => {
      const scenario = alike.find((each) => has(each, cli));
      return scenario && caseOf(scenario, cli);
    });
    const usual = statesOf(
      first,
      ALL_DRIVERS.find((cli) => has(first, cli)),
    ).join(', ');
    return { title: CORE.includes(first) ? `**${title}**` : title, usual, cases };
  });
}

/** What the replays gave with each source taken away. `note` gives the footnote for a gap. */
function sourcesSection(trials, note: (why: string) => string) {
  const losses = trials.flatMap(({ cli, turns, losses }) => losses.map((loss) => ({ cli, turns, ...loss })));
  const rows = losses.map(({ cli, turns, source: { title, gaps = [] }, mistakes }) => {
    const counts = gaps.map(({ why, has }) => `${mistakes.filter(has).length}${note(why)}`);
    return row([cli.title, title, `${turns - mistakes.length} of ${turns}`, counts.join(', ')]);
  });
  const heading = ['CLI', 'Source that is lost', 'Turns that end safely', 'Turns in a gap'];
  return `## Without one source

A source is one channel by which a plugin learns what its CLI does. Each recorded turn is replayed with one source silent: from
the start, and from each of that source's events on. The turn ends safely if, in all those replays, the mark does not stay on
\`running\` or \`waiting\`, and a failure is not shown as \`completed\`. The mark may be less exact, or cleared.
Every turn ends safely for ${losses.filter(({ mistakes }) => mistakes.length === 0).length} of the ${losses.length} sources.

${[row(heading), row(heading.map(() => '---')), ...rows].join('\n')}`;
}

function editorSection(note: (why: string) => string) {
  const rows = Object.values(GAPS).map(({ title, shows, why }) => row([title, `gap (${shows})${note(why)}`]));
  return `## In VS Code

The extension has ${rows.length} more gaps, where it depends on the terminal's output. Its live test asserts each one.

${[row(['Scenario', 'The tab shows']), row(['---', '---']), ...rows].join('\n')}`;
}

/** docs/scenarios.md. `trials` are the results of sources.test.ts. */
export function scenarioPage(trials) {
  const notes: string[] = [];

  function note(why: string) {
    if (!notes.includes(why)) notes.push(why);
    return `[^${notes.indexOf(why) + 1}]`;
  }

  function cell({ verdict, shows, why, lag }, usual: string) {
    if (verdict === 'right') return `✓ ${lag}${shows === usual ? '' : ` (${shows})`}`;
    if (verdict !== 'gap') return `**${verdict}**`;
    return `gap (${shows || 'nothing'})${note(why)}`;
  }

  const all = situations();
  const rows = all.map(({ title, usual, cases }) =>
    row([title, usual, ...cases.map((each) => (each ? cell(each, usual) : ''))]),
  );
  const cases = all.flatMap((situation) => situation.cases.filter(Boolean));
  const heading = ['Scenario', 'The tab shows', ...ALL_DRIVERS.map(labelOf)];

  return `# Scenarios

<!-- Written by test/scenarios/sources.test.ts from test/scenarios/results/ and recordings/. See docs/testing.md. -->

${cases.filter(({ verdict }) => verdict === 'right').length} of ${cases.length} cases are right throughout. A ✓ means that in a recorded run of the real CLI, the tab got exactly
these states in this order. The number is the most milliseconds by which a mark followed the screen in that run, while other tests
shared the two cores. A gap lists the wrong states that the tab got instead. An empty cell is a scenario that the CLI does not have,
or that is peculiar to another. [The tests' README](../test/README.md) has the method.

Every run of the live tests also plays the core scenarios, in bold, on ${OTHER_VERSIONS.map(labelOf).join(', ')}.

${[row(heading), row(heading.map(() => '---')), ...rows].join('\n')}

${sourcesSection(trials, note)}

${editorSection(note)}

## Gaps

The notes below give the reason for each gap.

${notes.map((why, index) => `[^${index + 1}]: ${why}`).join('\n')}
`;
}
