// Installs the CLIs while the network is there, then plays the demo without it.
import { fileURLToPath } from 'node:url';
import { Argument, Command } from 'commander';
import { ALL_DRIVERS, driverOf, labelOf } from '../../test/harness/drivers/index.ts';
import { canRun, installCli, isInstalled } from '../../test/harness/install-cli.ts';
import { runOffline } from '../../test/harness/offline.ts';

const NAMES = ALL_DRIVERS.map(({ name }) => name);

const [asked] = new Command('npm run demo --')
  .description('Plays real agent CLIs against a mock model, in a throwaway home, and shows their marks.')
  .addArgument(new Argument('[cli...]', 'the CLIs to play').choices([...NAMES, 'all']).default([NAMES[0]], NAMES[0]))
  .parse().processedArgs;
const drivers = NAMES.filter((name) => asked.includes(name) || asked.includes('all')).map(driverOf);

const missing = drivers.filter((driver) => canRun(driver) && !isInstalled(driver));
if (missing.length > 0) {
  console.log(`The demo downloads ${missing.map(labelOf).join(', ')} from npm.`);
  console.log('A CLI takes 100 to 450 MB in .cache/ of this clone. Your own CLIs and their settings are not touched.');
}

const ready = drivers.filter((driver) => {
  try {
    if (!canRun(driver)) throw new Error(`It needs Node ${driver.node}, or micromamba to get that.`);
    installCli(driver);
    return true;
  } catch (error) {
    console.error(`${driver.title} is left out. ${error.message}`);
    return false;
  }
});

const play = [process.execPath, '--import', 'tsx', fileURLToPath(new URL('play.ts', import.meta.url))];
process.exitCode = ready.length > 0 ? runOffline([...play, ...ready.map(({ name }) => name)]) : 1;
const others = NAMES.filter((name) => !drivers.some((driver) => driver.name === name));
if (others.length > 0) console.log(`\nTo see more CLIs side by side: npm run demo -- ${others.join(' ')}`);
