import { fold as origin } from '@dirigo/opencode-plugin/plugins';
import { COMPLETED_HOLD_MS, REFUSAL_HOLD_MS } from './timing.ts';

/** OpenCode's fold with longer holds. That fold holds `running` back only after a refusal. */
export const fold: typeof origin = {
  ...origin,
  activity(facts) {
    const activity = origin.activity(facts);
    if (activity?.state === 'completed') return { holdMs: COMPLETED_HOLD_MS, ...activity };
    return activity?.state === 'running' && activity.holdMs ? { ...activity, holdMs: REFUSAL_HOLD_MS } : activity;
  },
};
