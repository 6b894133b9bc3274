import { type ClientApp, client } from '@agentclientprotocol/sdk';
import type { Dialog } from '@dirigo/reporter';
import { GrokError } from './error.ts';
import type { GrokOptions } from './types.ts';
import { planRequest, questionRequest } from './wire.ts';

const CANCELLED = { outcome: 'cancelled' } as const;

export interface Dialogs {
  /** Answers Grok's requests. The SDK answers an unknown request with the error -32601. */
  app: ClientApp;
  oldest(): Dialog | undefined;
  /** Answers `cancelled` to the requests about one tool call, or to all. */
  cancel(toolCall?: string): void;
  /** Sends the answers that waited for an interrupt to take effect. */
  release(): void;
}

interface Listener {
  /** Grok can send a request just before it receives the cancel for that turn. */
  isInterrupted(): boolean;
  onChange(): void;
  onError(error: GrokError): void;
}

/** Passes Grok's requests to the callbacks, and makes sure that each request is answered. */
export function createDialogs({ onPermission, onQuestion, onPlan }: GrokOptions, listener: Listener): Dialogs {
  const open = new Set<{ dialog: Dialog; toolCall?: string; abort(): void }>();
  const held: (() => void)[] = [];

  async function ask<Answer>(
    request: { dialog: Dialog; toolCall?: string; signal: AbortSignal },
    callback: ((signal: AbortSignal) => Answer | undefined | Promise<Answer | undefined>) | undefined,
  ): Promise<Answer | undefined> {
    if (!callback || listener.isInterrupted() || request.signal.aborted) return undefined;
    const controller = new AbortController();
    const { signal } = controller;
    const aborted = new Promise<undefined>((resolve) => signal.addEventListener('abort', () => resolve(undefined)));
    const entry = { ...request, abort: () => controller.abort() };
    request.signal.addEventListener('abort', entry.abort);
    open.add(entry);
    listener.onChange();
    try {
      const answer = await Promise.race([aborted, callback(signal)]);
      return signal.aborted ? undefined : answer;
    } catch (cause) {
      if (!signal.aborted) listener.onError(new GrokError(`The ${request.dialog} callback threw: ${cause}`, { cause }));
      return undefined;
    } finally {
      open.delete(entry);
      listener.onChange();
    }
  }

  /** A cancelled question or plan lets the turn go on, and Grok may act on that answer before an earlier cancel. */
  async function cancelled(): Promise<typeof CANCELLED> {
    if (listener.isInterrupted()) await new Promise<void>((resolve) => held.push(resolve));
    return CANCELLED;
  }

  const app = client()
    .onRequest('session/request_permission', async ({ params: { toolCall, options }, signal }) => {
      const option = await ask(
        { dialog: 'permission', toolCall: toolCall.toolCallId, signal },
        onPermission && ((signal) => onPermission({ toolCall, options, signal })),
      );
      if (!option) return { outcome: CANCELLED };
      const { optionId } = option;
      if (options.some((offered) => offered.optionId === optionId))
        return { outcome: { outcome: 'selected', optionId } };
      listener.onError(new GrokError("The permission callback must return one of the request's options."));
      return { outcome: CANCELLED };
    })
    .onRequest('_x.ai/ask_user_question', questionRequest, async ({ params: { toolCallId, questions }, signal }) => {
      const answers = await ask(
        { dialog: 'question', toolCall: toolCallId, signal },
        onQuestion && ((signal) => onQuestion({ questions, signal })),
      );
      return answers ? { outcome: 'accepted', answers } : cancelled();
    })
    .onRequest('_x.ai/exit_plan_mode', planRequest, async ({ params: { toolCallId, planContent }, signal }) => {
      const answer = await ask(
        { dialog: 'plan', toolCall: toolCallId, signal },
        onPlan && ((signal) => onPlan({ plan: planContent, signal })),
      );
      return answer ?? cancelled();
    });

  return {
    app,
    oldest: () => [...open][0]?.dialog,
    cancel(toolCall) {
      for (const entry of open) if (toolCall === undefined || entry.toolCall === toolCall) entry.abort();
    },
    release() {
      for (const send of held.splice(0)) send();
    },
  };
}
