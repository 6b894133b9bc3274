import { userTexts } from './user-texts.ts';

const ERROR_TYPES = {
  400: 'invalid_request_error',
  401: 'authentication_error',
  429: 'rate_limit_error',
  529: 'overloaded_error',
};

/** Anthropic's Messages API, for Claude Code. */
export const messages = {
  userTexts: (body) => userTexts(body.messages),
  sideAnswer: (body) => !body.tools?.length && { closing: '{"title":"Mock task"}' },
  error: ({ status }, message) => ({ type: 'error', error: { type: ERROR_TYPES[status] ?? 'api_error', message } }),

  async stream(emit, { id, model, text, tools, inputTokens }) {
    const usage = { input_tokens: inputTokens, output_tokens: 5 };
    emit({
      type: 'message_start',
      message: { id: `msg_${id}`, type: 'message', role: 'assistant', model, content: [], usage },
    });
    let index = 0;
    if (text) {
      emit({ type: 'content_block_start', index, content_block: { type: 'text', text: '' } });
      for await (const piece of text)
        emit({ type: 'content_block_delta', index, delta: { type: 'text_delta', text: piece } });
      emit({ type: 'content_block_stop', index: index++ });
    }
    for (const tool of tools) {
      emit({
        type: 'content_block_start',
        index,
        content_block: { type: 'tool_use', id: tool.id, name: tool.name, input: {} },
      });
      emit({ type: 'content_block_delta', index, delta: { type: 'input_json_delta', partial_json: tool.arguments } });
      emit({ type: 'content_block_stop', index: index++ });
    }
    emit({ type: 'message_delta', delta: { stop_reason: tools.length ? 'tool_use' : 'end_turn' }, usage });
    emit({ type: 'message_stop' });
  },
};
