import { once } from 'node:events';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { ERROR_TEXT, type Reply, reply } from './replies.ts';
import { chat } from './wire-chat.ts';
import { gemini } from './wire-gemini.ts';
import { messages } from './wire-messages.ts';
import { responses } from './wire-responses.ts';

/** By path. Gemini's paths name the model before the colon. */
const WIRES = {
  '/v1/messages': messages,
  '/v1/responses': responses,
  '/v1/chat/completions': chat,
  streamGenerateContent: gemini,
  generateContent: gemini,
};
export const MODELS = ['mock', 'mock-two'];

/** A model on loopback that speaks the four APIs, and answers from scripts. */
export async function startModel() {
  const scripts = new Map<string, Reply[]>();
  /** Every request that was part of a conversation. */
  const requests = [];
  /** Replies for the next requests outside a conversation that `when` accepts, such as a compaction's. */
  const asides = [];
  let ids = 0;
  let firstDelayMs = 0;

  function choose(wire, body) {
    const aside = asides.findIndex(({ when }) => when(body));
    if (aside >= 0) return asides.splice(aside, 1)[0].reply;
    const side = wire.sideAnswer(body);
    if (side) return reply(side);
    // The newest prompt that the model knows: a subagent has its own, and a CLI adds notes of its own after it.
    const prompts = wire.userTexts(body).flatMap((text) => text.match(/task-\d+-go/g) ?? []);
    const script = scripts.get(prompts.at(-1)) ?? [];
    requests.push({ at: performance.now(), prompt: prompts.at(-1), body });
    if (script.length === 1 && script[0].status) return script[0];
    return script.shift() ?? reply({ closing: 'Nothing more to do.' });
  }

  async function serve(request, response) {
    const path = new URL(request.url, 'http://localhost').pathname;
    const send = (status, body, headers = {}) =>
      response.writeHead(status, { 'content-type': 'application/json', ...headers }).end(JSON.stringify(body));
    if (path === '/v1/models') {
      return send(200, {
        data: MODELS.map((id) => ({ id, model: id, context_window: 200_000, api_backend: 'responses' })),
      });
    }
    const route = path.split(':').at(-1);
    const wire = request.method === 'POST' && WIRES[route];
    if (!wire) return send(404, {});

    const body = await json(request);
    const known = requests.length;
    const chosen = choose(wire, body);
    if (firstDelayMs && known === 0 && requests.length === 1) await sleep(firstDelayMs);
    chosen.markRequested(performance.now());
    if (chosen.hold === 'before') await chosen.released;
    if (chosen.status) {
      const wait = chosen.retryAfterMs && {
        'retry-after-ms': chosen.retryAfterMs,
        'retry-after': Math.ceil(chosen.retryAfterMs / 1000),
      };
      return send(chosen.status, wire.error(chosen, ERROR_TEXT), { ...wait, ...chosen.headers });
    }

    const tools = (chosen.tools ?? []).map(({ input, ...tool }) => ({
      ...tool,
      id: `call_${++ids}`,
      arguments: JSON.stringify(typeof input === 'function' ? input(body) : input),
    }));
    async function* text() {
      if (chosen.opening) yield chosen.opening;
      if (chosen.hold === 'during') await chosen.released;
      if (chosen.closing) yield chosen.closing;
    }
    const hasText = Boolean(chosen.opening || chosen.closing);
    const answer = {
      id: ++ids,
      request: body,
      model: body.model,
      thought: chosen.thought,
      text: hasText && text(),
      tools,
      review: chosen.review ?? 'not_flagged',
      inputTokens: chosen.inputTokens ?? 10,
    };
    if (route === 'generateContent' || (wire === messages && !body.stream)) {
      const chunks = [];
      await wire.stream((chunk) => chunks.push(chunk), answer);
      return send(200, wire.whole(chunks));
    }

    response.writeHead(200, { 'content-type': 'text/event-stream' });
    const emit = (data) =>
      response.write(
        `${data.type ? `event: ${data.type}\n` : ''}data: ${data === '[DONE]' ? data : JSON.stringify(data)}\n\n`,
      );
    await wire.stream(emit, answer);
    response.end();
  }

  const server = createServer((request, response) => serve(request, response).catch(() => response.destroy()));
  await once(server.listen(0, '127.0.0.1'), 'listening');

  return {
    url: `http://127.0.0.1:${server.address().port}`,
    requests,
    /** Gives the prompt whose requests get these replies, in order. */
    script(...replies: Reply[]) {
      const prompt = `task-${scripts.size + 1}-go`;
      scripts.set(prompt, replies);
      return prompt;
    },
    aside: (when: (body: unknown) => boolean, reply: Reply) => asides.push({ when, reply }),
    /** Leaves the first request of a conversation unseen for this long. */
    startSlowly(ms: number) {
      firstDelayMs = ms;
    },
    close() {
      server.closeAllConnections();
      server.close();
    },
  };
}
