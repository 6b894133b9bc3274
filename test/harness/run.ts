// Installs the CLIs while the network is there, then runs vitest without it. See docs/testing.md.
import { execFileSync } from 'node:child_process';
import { Command, Option } from 'commander';
import { DRIVERS, driverOf, OTHER_VERSIONS, QUICK_DRIVERS } from './drivers/index.ts';
import { installCli, installNode } from './install-cli.ts';
import { isOnPath } from './needs.ts';
import { runOffline } from './offline.ts';
import { CACHE, ROOT } from './paths.ts';

const program = new Command('npm run test:live --')
  .argument('[vitest arguments...]')
  .option('--all', 'play every scenario live, not only the core, and run each CLI as a tool of every other')
  .option('--cli <name[@version]>', 'play the scenarios on this CLI alone; the version may be "latest"')
  .option('--record', 'play every scenario, and keep its result for the table and its events for replay')
  .option('--walk <steps>', 'take only the random walk, with this many steps')
  .option('--seed <number>', "the random walk's seed")
  .addOption(new Option('--tier <name>').choices(['quick', 'live']).hideHelp())
  .addOption(new Option('--exec <script>').hideHelp())
  .allowUnknownOption()
  .parse();
const { cli, record, walk, seed, tier, exec } = program.opts();
const all = program.opts().all || record;
const isQuick = tier === 'quick';
if (isQuick && (all || cli || walk || seed)) program.error('That option belongs to `npm run test:live`.');

function named(spec: string) {
  if (!spec.endsWith('latest')) return driverOf(spec);
  // OpenCode's second major is another npm package, which `opencode@2.latest` names.
  const { name, npmPackage } = driverOf(spec.replace(/@latest$/, ''));
  return driverOf(`${name}@${execFileSync('npm', ['view', npmPackage, 'version'], { encoding: 'utf8' }).trim()}`);
}

const only = cli && named(cli);
// Some scenarios outside the core are played on another version of their CLI.
const others = OTHER_VERSIONS.filter(({ name }) => !only || (all && name === only.name));
for (const driver of isQuick ? QUICK_DRIVERS : [...(only ? [only] : DRIVERS), ...others]) installCli(driver);
// For the tests of a project whose Node is too old for Dirigo.
if (!isQuick && !only && isOnPath('micromamba')) installNode('18');

const vitest = [
  `${ROOT}node_modules/vitest/vitest.mjs`,
  'run',
  '--reporter=default',
  `--reporter=${ROOT}test/harness/skips.ts`,
  ...({ quick: ['unit', 'quick'], live: ['live', 'editor'] }[tier] ?? []).map((project) => `--project=${project}`),
  ...(walk ? ['test/e2e/walk.live'] : only ? ['test/e2e/scenarios.live'] : []),
];
process.exitCode = runOffline([process.execPath, ...(exec ? ['--import', 'tsx', exec] : vitest), ...program.args], {
  // The programs that `.ci/install` gets from conda-forge.
  PATH: `${process.env.PATH}:${CACHE}/bin`,
  DIRIGO_TEST_ALL: all ? '1' : '',
  DIRIGO_TEST_RECORD: record ? '1' : '',
  DIRIGO_TEST_WALK: walk ?? '',
  DIRIGO_TEST_SEED: seed ?? '',
  DIRIGO_TEST_CLI: only ? `${only.name}@${only.version}` : '',
});
if (isQuick)
  console.log('The other tests on real CLIs take longer and download more. Run them with `npm run test:live`.');
