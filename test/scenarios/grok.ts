import type { Scenario } from './scenario.ts';

export const GROK: Scenario[] = [];
