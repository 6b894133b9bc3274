import type { Scenario } from './scenario.ts';

export const CODEX: Scenario[] = [];
