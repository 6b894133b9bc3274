/**
 * Copilot still says that it works between a turn and the queued message that follows it, so an outcome waits until it
 * says otherwise. It waits no longer than this, in case Copilot never does.
 */
export const CHAINED_TURN_MS = 3000;
/** A plan that autopilot accepts by itself passes through the same tool call as one that the user must approve. */
export const PLAN_HOLD_MS = 150;
/** Esc at a dialog closes it in one line and ends the turn in the next, which Copilot writes about 110 ms later. */
export const REFUSAL_HOLD_MS = 500;
/**
 * A turn that Copilot has called idle for this long, with no event, ended in a way that left no trace. The two files
 * were measured up to 1.2 s apart on a loaded machine.
 */
export const UNEXPLAINED_IDLE_MS = 3000;
/** An interrupted turn may open one more call to the model and close it at once. Both lines can fall in different batches. */
export const EMPTY_CALL_MS = 200;
/** Copilot can log a queued prompt or a dialog after the interrupt that stopped it, by up to 130 ms as measured. */
export const LATE_LINE_MS = 500;
/**
 * Copilot has a first prompt before it fires `sessionStart`, and can log that prompt's interrupt in between. The hook is
 * dated back by this much, which is less than Copilot takes to start, so no line of an earlier run is that new.
 */
export const PROMPT_LEAD_MS = 500;
