import type { ContentBlock } from '@agentclientprotocol/sdk';
import { createSettler, type Outcome } from '@dirigo/reporter';
import { clock } from '@dirigo/reporter/node';
import { type AcpEvent, outcomeOfStop, readEvent } from '../events.ts';
import { fold } from '../fold.ts';
import type { Agent } from './agent.ts';
import { createDialogs } from './dialogs.ts';
import { GrokError, kindOf } from './error.ts';
import { createQueue, type Prompt } from './queue.ts';
import { createTranscript } from './transcript.ts';
import type { GrokEvent, GrokOptions, TurnOutcome } from './types.ts';
import { promptReply, toGrokError, updateNotification } from './wire.ts';

interface Session {
  /** Returns `undefined` until the session is open. */
  link(): { agent: Agent; sessionId: string } | undefined;
  isSwitching(): boolean;
  model(): string | undefined;
  onModel(model: string): void;
  emit(event: GrokEvent): void;
}

/** Runs one session's prompts, follows the turns that Grok starts by itself, and reports the resulting activity. */
export function createTurns(options: GrokOptions, { link, isSwitching, model, onModel, emit }: Session) {
  let facts = fold.initial;
  /** True from an interrupt until the work that it stops has ended. */
  let isInterrupted = false;
  let isOver = false;
  const transcript = createTranscript(emit);
  const settler = createSettler(clock, (now) => emit({ type: 'activity', state: now?.state, reason: now?.reason }));
  const queue = createQueue({ send, onEnd: ({ id }, outcome) => conclude(outcome, id) });
  const dialogs = createDialogs(options, {
    isInterrupted: () => isInterrupted,
    onChange: show,
    onError: (error) => emit({ type: 'error', error }),
  });

  const isWorking = () => fold.activity(facts)?.state === 'running';
  const runningTurn = () => facts.turns.find(({ session }) => session === link()?.sessionId)?.turn;

  function endInterrupt(): void {
    isInterrupted = false;
    dialogs.release();
  }

  function step(event: AcpEvent): void {
    facts = fold.step(facts, event);
    if (isInterrupted && !isWorking()) endInterrupt();
  }

  function show(): void {
    if (isOver) return;
    const reason = dialogs.oldest();
    if (reason) settler.propose({ state: 'waiting', reason });
    else settler.propose(isWorking() || !queue.isEmpty() ? { state: 'running' } : facts.last?.outcome);
  }

  /** Takes the outcome from the fold, because the fold prefers the cause in `retry_state` to the error's code. */
  function lastOutcome({ message, cause }: Pick<Error, 'message' | 'cause'>): TurnOutcome {
    const outcome = facts.last?.outcome ?? { state: 'completed' };
    if (outcome.state !== 'failed') return outcome;
    return { state: 'failed', error: new GrokError(message, { kind: kindOf(outcome.reason), cause }) };
  }

  function conclude(outcome: TurnOutcome, prompt?: string): void {
    // The fold knows nothing of a prompt that was never sent.
    if (outcome.state === 'interrupted' && prompt) {
      facts = { ...facts, last: { session: link()?.sessionId ?? '', outcome: { state: 'interrupted' } } };
    }
    if (!runningTurn() || isOver) transcript.flush();
    if (!isWorking()) dialogs.cancel();
    emit({ type: 'outcome', outcome, prompted: prompt !== undefined });
    show();
    settler.flush();
  }

  function send({ id, content }: Prompt): Promise<TurnOutcome> | undefined {
    const open = link();
    // During a turn that Grok started by itself, the prompt would go into Grok's queue.
    if (!open || isSwitching() || runningTurn()) return undefined;
    const { agent, sessionId } = open;
    endInterrupt();
    step({ type: 'request', id, kind: 'prompt', session: sessionId });
    const end = (outcome: Outcome) => step({ type: 'reply', id, outcome, turn: id });
    return agent.request('session/prompt', { sessionId, prompt: content, _meta: { promptId: id } }, promptReply).then(
      ({ stopReason, _meta }) => {
        end(outcomeOfStop(stopReason));
        return {
          ...lastOutcome({ message: `Grok stopped early: ${stopReason}` }),
          model: _meta?.modelId,
          usage: _meta?.usage,
        };
      },
      (cause) => {
        const error = toGrokError(cause);
        end({ state: 'failed', reason: error.kind === 'other' ? 'error' : error.kind });
        return { ...lastOutcome(error), model: model() };
      },
    );
  }

  function cancel(): void {
    const open = link();
    if (!open || !isWorking()) return;
    isInterrupted = true;
    step({ type: 'cancel', session: open.sessionId });
    open.agent.notify('session/cancel', { sessionId: open.sessionId });
  }

  return {
    app: dialogs.app,
    advance: queue.advance,

    prompt(content: ContentBlock[]): Promise<TurnOutcome> {
      const outcome = queue.add(content);
      show();
      queue.advance();
      return outcome;
    },

    interrupt(): void {
      // The cancel goes first: a question that is cancelled on its own lets the turn go on.
      cancel();
      dialogs.cancel();
      queue.interrupt();
    },

    receive(message: unknown): void {
      const before = runningTurn();
      const event = readEvent('agent', message);
      if (event) step(event);
      if (event?.type === 'withdrawn' && event.toolCall) dialogs.cancel(event.toolCall);
      // The first cancel missed this prompt: it stopped a turn that Grok had started, or came before Grok queued the prompt.
      const sent = queue.sent();
      if (sent?.interrupted && before !== sent.id && runningTurn() === sent.id) cancel();

      const params = updateNotification.safeParse(message).data?.params;
      // A subagent's updates come under its own id.
      if (params && params.sessionId === link()?.sessionId) {
        const { update } = params;
        transcript.add(update);
        if (update.sessionUpdate === 'model_changed') onModel(update.model_id);
        if (update.sessionUpdate === 'turn_completed' && update.prompt_id === before && before !== sent?.id) {
          const message = update.agent_result ?? `Grok stopped early: ${update.stop_reason}`;
          conclude({ ...lastOutcome({ message }), model: model(), usage: update.usage });
          queue.advance();
        }
      }
      show();
    },

    /** Ends all turns because the agent has gone. There is no `error` after `close()`. */
    end(error?: GrokError): void {
      const outcome: TurnOutcome = error ? { state: 'failed', error } : { state: 'interrupted' };
      isOver = true;
      settler.flush();
      dialogs.cancel();
      const turn = runningTurn();
      if (turn && turn !== queue.sent()?.id) conclude(outcome);
      queue.abandon(outcome);
      if (error) emit({ type: 'error', error });
      settler.propose(undefined);
    },
  };
}
