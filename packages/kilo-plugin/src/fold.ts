import { foldWith } from '@dirigo/opencode-plugin/plugins';
import { QUEUE_HOLD_MS, REFUSAL_HOLD_MS } from './timing.ts';

export const fold = foldWith({ queueMs: QUEUE_HOLD_MS, refusalMs: REFUSAL_HOLD_MS });
