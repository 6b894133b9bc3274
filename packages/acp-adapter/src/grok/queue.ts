import { randomUUID } from 'node:crypto';
import type { ContentBlock } from '@agentclientprotocol/sdk';
import type { TurnOutcome } from './types.ts';

export interface Prompt {
  /** Grok uses this as the turn's id. */
  id: string;
  content: ContentBlock[];
  interrupted: boolean;
  settle(outcome: TurnOutcome): void;
}

interface Runner {
  /** Sends the prompt before it returns, or returns `undefined` when it cannot be sent yet. Never rejects. */
  send(prompt: Prompt): Promise<TurnOutcome> | undefined;
  /** Called once the prompt has left the queue. */
  onEnd(prompt: Prompt, outcome: TurnOutcome): void;
}

/**
 * Prompts wait here and not in Grok, which loses a cancel that comes before its prompt, and answers a cancel by starting
 * the next in its own queue. Nothing may be awaited between checking `interrupted` and sending.
 */
export function createQueue({ send, onEnd }: Runner) {
  const prompts: Prompt[] = [];
  let sent: Prompt | undefined;

  function finish(prompt: Prompt, outcome: TurnOutcome): void {
    prompts.shift();
    sent = undefined;
    onEnd(prompt, outcome);
    prompt.settle(outcome);
  }

  function advance(): void {
    for (let next = prompts[0]; next && !sent; next = prompts[0]) {
      const prompt = next;
      if (prompt.interrupted) {
        finish(prompt, { state: 'interrupted' });
        continue;
      }
      const turn = send(prompt);
      if (!turn) return;
      sent = prompt;
      void turn.then((outcome) => {
        if (sent !== prompt) return;
        finish(prompt, outcome);
        advance();
      });
    }
  }

  return {
    advance,
    sent: () => sent,
    isEmpty: () => prompts.length === 0,
    add: (content: ContentBlock[]) =>
      new Promise<TurnOutcome>((settle) => prompts.push({ id: randomUUID(), content, interrupted: false, settle })),
    interrupt(): void {
      for (const prompt of prompts) prompt.interrupted = true;
      advance();
    },
    /** Ends every prompt. It is called when the agent has gone. */
    abandon(outcome: TurnOutcome): void {
      for (const prompt of [...prompts]) finish(prompt, prompt.interrupted ? { state: 'interrupted' } : outcome);
    },
  };
}
