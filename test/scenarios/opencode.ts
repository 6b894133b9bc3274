import type { Scenario } from './scenario.ts';

export const OPENCODE: Scenario[] = [];
