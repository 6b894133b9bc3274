import { CLIS } from '../../../packages/cli/src/clis.ts';
import { canRun } from '../install-cli.ts';

/** Each CLI's file here is named for it. It exports a function of that name, and `MODES` if it has other ways to run. */
const modules = Object.fromEntries(
  await Promise.all(CLIS.map(async ({ name }) => [name, await import(new URL(`${name}.ts`, import.meta.url).href)])),
);

/** The versions on which every scenario is proven. */
export const ALL_DRIVERS = CLIS.map(({ name }) => modules[name][name]());
/** Those of them that can run on this machine. */
export const DRIVERS = ALL_DRIVERS.filter(canRun);
/** For a test in which a fork would run the same code again. `--all` includes the forks. */
export const DISTINCT_DRIVERS = DRIVERS.filter(({ isFork }) => !isFork || process.env.DIRIGO_TEST_ALL);
/** Those that `npm test` plays. */
export const QUICK_DRIVERS = ALL_DRIVERS.filter(({ isQuick }) => isQuick);
/** The other modes and versions, on which the core scenarios are proven. */
export const OTHER_VERSIONS = CLIS.flatMap(({ name, tested }) => [
  ...(modules[name].MODES ?? []).map((mode) => modules[name][name](undefined, mode)),
  ...tested.others.map((version) => modules[name][name](version)),
]);

export const labelOf = ({ title, version, mode }) => [title, version, mode].filter(Boolean).join(' ');

/** Takes `codex` or `codex@0.153.4`. */
export function driverOf(spec: string) {
  const [name, version] = spec.split('@');
  if (!Object.hasOwn(modules, name))
    throw new Error(`No such CLI: ${name}. Choose from ${Object.keys(modules).join(', ')}.`);
  return modules[name][name](version);
}
