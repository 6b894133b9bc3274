import type { Driver } from '../harness/drivers/driver.ts';
import type { Session } from '../harness/session.ts';

export interface Scenario {
  /** Also the name of its recording. */
  name: string;
  /** Its row in docs/scenarios.md. */
  title: string;
  /** Every change that the tab must show, in order. */
  states: string[] | ((cli: Driver) => string[]);
  /** Whether a CLI has this scenario at all. */
  on?: (cli: Driver) => unknown;
  /** It is played on this version of the CLI, which is for a gap that the main version does not have. */
  version?: string;
  /** The system programs without which it is skipped. */
  needs?: string[];
  /** For the driver's `configure`. */
  options?: object;
  /** It starts the CLI itself. */
  headless?: boolean;
  /**
   * By CLI: why the tab cannot be right yet, and every change that it `shows` today. The test plays the whole scenario.
   * It fails when the tab shows anything else, and also when the tab has become right.
   */
  gaps?: Record<string, { why: string; shows: string[] }>;
  play(session: Session): Promise<void>;
}

export const only =
  (...names: string[]) =>
  (cli: Driver) =>
    names.includes(cli.name);
export const has = (scenario: Scenario, cli: Driver) => Boolean(scenario.on?.(cli) ?? !scenario.on);
export const statesOf = ({ states }: Scenario, cli: Driver) => (typeof states === 'function' ? states(cli) : states);
