import { EventEmitter, on } from 'node:events';
import { resolve } from 'node:path';
import { setImmediate as nextTask } from 'node:timers/promises';
import * as z from 'zod/mini';
import { REPLY_TIMEOUT_MS } from '../timing.ts';
import { type Agent, startAgent } from './agent.ts';
import { GrokError } from './error.ts';
import { createTurns } from './turns.ts';
import type { GrokEvent, GrokOptions, GrokSession } from './types.ts';
import { initializeReply, sessionReply, toGrokError, usageReply } from './wire.ts';

const PROTOCOL_VERSION = 1;

function once<T>(make: () => T): () => T {
  let made: T | undefined;
  return () => (made ??= make());
}

async function* firstArguments(calls: AsyncIterable<unknown[]> | []): AsyncIterableIterator<GrokEvent> {
  for await (const [event] of calls) yield event as GrokEvent;
}

/** A Grok Build session. Its process starts at the first call that needs it, and runs until `close()`. */
export function createGrokSession(options: GrokOptions = {}): GrokSession {
  const cwd = resolve(options.cwd ?? '.');
  const emitter = new EventEmitter().setMaxListeners(0);
  const emit = (event: GrokEvent) => void emitter.emit('event', event);
  let agent: Agent | undefined;
  let link: { agent: Agent; sessionId: string } | undefined;
  let model: string | undefined;
  let switches = 0;
  let ending: GrokError | undefined;

  const turns = createTurns(options, {
    link: () => link,
    isSwitching: () => switches > 0,
    model: () => model,
    onModel,
    emit,
  });

  function onModel(now: string | undefined): void {
    if (now === undefined || now === model) return;
    model = now;
    emit({ type: 'model', model });
  }

  async function end(error?: GrokError): Promise<void> {
    if (!ending) {
      ending = error ?? new GrokError('The Grok session is closed.');
      turns.end(error);
      emitter.emit('end');
    }
    await agent?.stop(ending);
  }

  async function request<Reply>(doing: string, method: string, params: object, reply: z.ZodMiniType<Reply>) {
    if (ending) throw ending;
    const timeout = `Grok could not ${doing}: no reply in ${REPLY_TIMEOUT_MS / 1000} s.`;
    const timer = setTimeout(() => end(new GrokError(timeout)), REPLY_TIMEOUT_MS);
    try {
      if (!agent) {
        agent = startAgent({ ...options, cwd }, turns.app, turns.receive);
        void agent.ended.then(end);
      }
      return await agent.request(method, params, reply);
    } catch (error) {
      throw toGrokError(error, doing);
    } finally {
      clearTimeout(timer);
    }
  }

  const initialize = once(() =>
    request('start', 'initialize', { protocolVersion: PROTOCOL_VERSION, clientCapabilities: {} }, initializeReply),
  );

  async function switchModel(sessionId: string, modelId: string): Promise<void> {
    await request(`switch to the model ${modelId}`, 'session/set_model', { sessionId, modelId }, z.unknown());
    onModel(modelId);
  }

  async function open(): Promise<string> {
    await initialize();
    const { resume, rules, model: modelId } = options;
    const place = { cwd, mcpServers: [] };
    const { sessionId = resume, models } =
      resume === undefined
        ? await request('open a session', 'session/new', { ...place, _meta: { rules, modelId } }, sessionReply)
        : await request(
            `resume the session ${resume}`,
            'session/resume',
            { ...place, sessionId: resume },
            sessionReply,
          );
    if (!agent || sessionId === undefined) throw new GrokError('Grok gave the session no id.');
    // Grok ignores `_meta.modelId` on resume, and when the model is unknown.
    if (modelId !== undefined && modelId !== models?.currentModelId) await switchModel(sessionId, modelId);
    else onModel(models?.currentModelId);
    link = { agent, sessionId };
    turns.advance();
    return sessionId;
  }

  const opened = once(() => {
    const opening = open();
    opening.catch(end);
    return opening;
  });

  async function start(): Promise<string> {
    if (ending) throw ending;
    return opened();
  }

  return {
    get model() {
      return model;
    },
    start,
    async prompt(content) {
      if (ending) throw ending;
      void opened();
      const outcome = await turns.prompt(typeof content === 'string' ? [{ type: 'text', text: content }] : content);
      // This lets a reader of `events()` receive the turn's last events before the prompt resolves.
      await nextTask();
      if (outcome.state === 'failed') throw outcome.error;
      return outcome;
    },
    interrupt: turns.interrupt,
    events: () => firstArguments(ending ? [] : on(emitter, 'event', { close: ['end'] })),
    async models() {
      const listed = (await initialize())._meta?.modelState?.availableModels ?? [];
      return listed.map(({ modelId, name, _meta }) => ({
        id: modelId,
        name,
        contextTokens: _meta?.totalContextTokens,
      }));
    },
    async setModel(id) {
      switches += 1;
      try {
        await switchModel(await start(), id);
      } finally {
        switches -= 1;
        turns.advance();
      }
    },
    async usage() {
      return (await request('report its usage', '_x.ai/session/usage', { sessionId: await start() }, usageReply)).usage;
    },
    close() {
      turns.interrupt();
      return end();
    },
  };
}
