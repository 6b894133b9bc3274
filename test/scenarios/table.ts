import { ALL_DRIVERS, labelOf, OTHER_VERSIONS } from '../harness/drivers/index.ts';
import { CORE, SCENARIOS } from './index.ts';
import { READ } from './read.ts';
import { has, statesOf } from './scenario.ts';

const row = (cells: string[]) => `| ${cells.join(' | ')} |`;

/** docs/scenarios.md. */
export function scenarioPage() {
  const notes: string[] = [];
  let right = 0;

  function cell(alike, cli, usual: string) {
    const scenario = alike.find((each) => has(each, cli));
    if (!scenario) return '';
    const gap = scenario.gaps?.[cli.name];
    if (gap) return `gap (${gap.shows.join(', ') || 'nothing'})[^${notes.push(gap.why)}]`;
    right += 1;
    const states = statesOf(scenario, cli).join(', ');
    return states === usual ? '✓' : `✓ (${states})`;
  }

  // Scenarios with one title are one situation, played in each CLI's own way.
  const scenarios = [...SCENARIOS, ...READ];
  const rows = [...new Set(scenarios.map(({ title }) => title))].map((shared) => {
    const alike = scenarios.filter(({ title }) => title === shared);
    const [scenario] = alike;
    const usual = statesOf(
      scenario,
      ALL_DRIVERS.find((cli) => has(scenario, cli)),
    ).join(', ');
    const title = CORE.includes(scenario) ? `**${scenario.title}**` : scenario.title;
    return row([title, usual, ...ALL_DRIVERS.map((cli) => cell(alike, cli, usual))]);
  });
  const heading = ['Scenario', 'The tab shows', ...ALL_DRIVERS.map(labelOf)];

  return `# Scenarios

<!-- Written by test/scenarios/replay.test.ts. Update with: npm test -- test/scenarios/replay.test.ts --update -->

${right} of ${right + notes.length} cases are right throughout. A ✓ means that on the real CLI, on Linux, the tab got exactly these states in this
order, each within 1 s of the screen. A gap lists the wrong states that the tab gets instead. An empty cell is a scenario that the CLI does not have, or that is peculiar to another.
[Testing](testing.md) has the method.

The core scenarios, in bold, also pass on ${OTHER_VERSIONS.map(labelOf).join(', ')}.

${[row(heading), row(heading.map(() => '---')), ...rows].join('\n')}

${notes.map((note, index) => `[^${index + 1}]: ${note}`).join('\n')}
`;
}
