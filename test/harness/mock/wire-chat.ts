import { userTexts } from './user-texts.ts';

/** OpenAI's Chat Completions API, for OpenCode. */
export const chat = {
  userTexts: (body) => userTexts(body.messages),
  sideAnswer: (body) => !body.tools?.length && { closing: 'Mock task' },
  error: ({ code }, message) => ({ error: { message, type: 'invalid_request_error', code } }),

  async stream(emit, { id, model, text, tools, inputTokens }) {
    const chunk = (delta, finish_reason = null, usage = undefined) =>
      emit({
        id: `chat_${id}`,
        object: 'chat.completion.chunk',
        created: 1,
        model,
        choices: [{ index: 0, delta, finish_reason }],
        usage,
      });
    chunk({ role: 'assistant' });
    for await (const content of text || []) chunk({ content });
    for (const [index, tool] of tools.entries()) {
      chunk({
        tool_calls: [
          { index, id: tool.id, type: 'function', function: { name: tool.name, arguments: tool.arguments } },
        ],
      });
    }
    chunk({}, tools.length ? 'tool_calls' : 'stop', {
      prompt_tokens: inputTokens,
      completion_tokens: 5,
      total_tokens: inputTokens + 5,
    });
    emit('[DONE]');
  },
};
