import { createTracker, type Mark } from '@dirigo/protocol';
import { type Activity, isOutcome, type OwnStatus } from '@dirigo/reporter';
import { AFTER_DIALOG_HOLD_MS, CATCH_UP_MS, PLUGIN_LAG_MS } from './timing.ts';

const isLive = (activity: Activity | undefined): boolean => activity !== undefined && !isOutcome(activity);

const fieldOf = (report: string, key: string): string | undefined =>
  report
    .split(':')
    .findLast((pair) => pair.startsWith(`${key}=`))
    ?.slice(key.length + 1);

/**
 * Derives one state from a CLI's own OSC 7501 and from its plugin. The CLI decides when a turn starts and when a dialog
 * is open, because its reports cannot reach the wrong tab. The plugin adds what the CLI leaves out: the reason for a
 * failure, a subagent that outlives the turn, a dialog after the turn, and a new conversation.
 */
export function createMerger({ app, startupMs, idlesAtFirstKey }: OwnStatus) {
  const own = createTracker();
  let plugin: Mark | undefined;
  let hasPlugin = false;
  let outcome: Activity | undefined;
  /** The plugin alone decides until the CLI reports. After `exited`, what the plugin still reports is out of date. */
  let phase: 'plugin' | 'own' | 'exited' = 'plugin';
  let firstIdleAt: number | undefined;
  /** The CLI reports `working` because it is starting, and no turn has begun. */
  let isStarting = false;

  function leave(next: typeof phase): void {
    own.reset();
    phase = next;
    outcome = firstIdleAt = undefined;
    hasPlugin = isStarting = false;
  }

  function onOwnChange(before: Mark | undefined, after: Mark | undefined, now: number): void {
    const wasStarting = isStarting;
    const isEarly = firstIdleAt === undefined || now - firstIdleAt < startupMs;
    isStarting = after?.state === 'running' && !before && isEarly && !isLive(plugin);
    if (isLive(after)) {
      outcome = undefined;
      if (isOutcome(plugin)) plugin = undefined;
    } else if (after) {
      outcome = wasStarting && after.state === 'interrupted' ? undefined : { state: after.state };
    } else if (!idlesAtFirstKey) outcome = undefined;
  }

  function running(shown: Activity | undefined): Activity {
    if (plugin?.state === 'running') return { state: 'running' };
    if (shown?.state === 'waiting') return { state: 'running', holdMs: AFTER_DIALOG_HOLD_MS };
    return { state: 'running', holdMs: hasPlugin ? CATCH_UP_MS : 0 };
  }

  function afterTurn(ended: Activity, shown: Activity | undefined): Activity | undefined {
    // The CLI still reports its outcome only while no key has been pressed, so such a dialog has not been answered.
    if (plugin?.state === 'waiting' && own.mark?.state === 'completed') return { ...plugin, holdMs: 0 };
    // The plugin infers a key from the CLI's reads, which a CLI that has fallen behind also makes with no key.
    if (idlesAtFirstKey && shown?.reason === 'plan' && own.mark?.state === 'completed') return shown;
    // Hooks can miss a failure, so only the other outcomes wait for a subagent.
    if (plugin?.state === 'running' && isLive(shown) && ended.state !== 'failed') return { state: 'running' };
    if (isLive(plugin)) return { ...ended, holdMs: PLUGIN_LAG_MS };
    if (plugin && (ended.state !== 'failed' || plugin.state === 'failed')) return { ...plugin, holdMs: 0 };
    // A new conversation starts up again. That short `working` was never shown, and its end is no interrupt.
    return ended.state === 'interrupted' && !isLive(shown) ? shown : ended;
  }

  return {
    /** Reads the data of an OSC 7501. Returns whether the CLI sent it. A `clear` names no sender, and counts for all. */
    readOwn(report: string, now: number): boolean {
      const [state, id] = [fieldOf(report, 'state'), fieldOf(report, 'id')];
      const isOwn = fieldOf(report, 'app') === app && !id?.startsWith('dirigo/') && !fieldOf(report, 'dirigo');
      if (state === 'clear' && !id && phase === 'own') leave('exited');
      if (!isOwn && state !== 'clear') return false;

      const before = own.mark;
      own.osc(7501, report);
      // Reading may have begun in the middle of a turn, whose end only the plugin can then name.
      if (isOwn && (own.mark || !plugin || phase === 'exited')) phase = 'own';
      if (own.mark?.state !== before?.state) onOwnChange(before, own.mark, now);
      if (isOwn && !id && state !== 'working') firstIdleAt ??= state === 'idle' ? now : 0;
      return isOwn && state !== 'clear';
    },

    readPlugin(mark: Mark | undefined): void {
      // The plugin clears when the conversation is reset or the CLI was killed.
      if (!mark && phase === 'own') leave('plugin');
      if (phase === 'exited' && !isOutcome(mark)) phase = 'plugin';
      if (isLive(mark)) isStarting = false;
      hasPlugin ||= mark !== undefined;
      plugin = mark;
    },

    /** The CLI has exited, or the terminal was reset. */
    end: (): void => leave(phase === 'plugin' ? 'plugin' : 'exited'),

    /** Whether the plugin's reports are all that there is to show. */
    followsPlugin: (): boolean => phase === 'plugin',

    /** `shown` is what the tab shows now. */
    activity(shown: Activity | undefined): Activity | undefined {
      const { mark } = own;
      if (mark?.state === 'waiting') return { state: 'waiting', reason: mark.reason };
      if (mark?.state === 'running') return isStarting ? undefined : running(shown);
      return outcome && afterTurn(outcome, shown);
    },
  };
}
