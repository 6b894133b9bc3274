const STATUSES = { 400: 'INVALID_ARGUMENT', 401: 'UNAUTHENTICATED', 429: 'RESOURCE_EXHAUSTED', 503: 'UNAVAILABLE' };

const toolsOf = (body) => body.tools?.flatMap(({ functionDeclarations = [] }) => functionDeclarations) ?? [];

/** Google's Gemini API, for Gemini CLI. */
export const gemini = {
  userTexts: (body) =>
    body.contents.filter(({ role }) => role === 'user').flatMap(({ parts }) => parts.map((part) => part.text ?? '')),
  sideAnswer(body) {
    if (toolsOf(body).length > 0) return undefined;
    // After 30 replies in a turn, Gemini CLI asks whether that is a loop. It waits and asks again if the answer is no JSON.
    const isLoopCheck = JSON.stringify(body.generationConfig ?? {}).includes('unproductive_state_confidence');
    return { closing: isLoopCheck ? '{"unproductive_state_confidence":0}' : 'Mock task' };
  },
  error({ status, retryAfterMs }, message) {
    const wait = { '@type': 'type.googleapis.com/google.rpc.RetryInfo', retryDelay: `${retryAfterMs / 1000}s` };
    return { error: { code: status, message, status: STATUSES[status], ...(retryAfterMs && { details: [wait] }) } };
  },

  async stream(emit, { id, text, tools, inputTokens, request }) {
    const chunk = (parts, end = {}, more = {}) =>
      emit({ responseId: `resp_${id}`, candidates: [{ content: { role: 'model', parts }, ...end }], ...more });
    let whole = '';
    for await (const piece of text || []) {
      whole += piece;
      chunk([{ text: piece }]);
    }
    const calls = tools.map((tool) => ({ id: tool.id, name: tool.name, args: JSON.parse(tool.arguments) }));
    // A subagent's answer counts only if it comes through this tool.
    if (calls.length === 0 && toolsOf(request).some(({ name }) => name === 'complete_task')) {
      calls.push({ id: `end_${id}`, name: 'complete_task', args: { result: { response: whole } } });
    }
    const usageMetadata = { promptTokenCount: inputTokens, candidatesTokenCount: 5, totalTokenCount: inputTokens + 5 };
    chunk(
      calls.map((functionCall) => ({ functionCall })),
      { finishReason: 'STOP' },
      { usageMetadata },
    );
  },

  /** The chunks as one answer, for a request that is not streamed. */
  whole: (chunks) => ({
    ...chunks.at(-1),
    candidates: [
      {
        content: { role: 'model', parts: chunks.flatMap(({ candidates }) => candidates[0].content.parts) },
        finishReason: 'STOP',
      },
    ],
  }),
};
