import type { Scenario } from './scenario.ts';

export const CLAUDE: Scenario[] = [];
