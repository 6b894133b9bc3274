// Prints the arguments of `npm run test:live` for the newest version of each CLI, as the matrix of the weekly workflow.
import { CLIS } from '../../packages/cli/src/clis.ts';

const majorOf = (version: string) => Number.parseInt(version, 10);

const runs = CLIS.flatMap(({ name, tested }) => [
  `--cli ${name}@latest --all`,
  // A newer major version may be another npm package, and only the core scenarios are proven on it.
  ...tested.others
    .filter((other) => majorOf(other) > majorOf(tested.main))
    .map((other) => `--cli ${name}@${majorOf(other)}.latest`),
]);
console.log(JSON.stringify(runs));
