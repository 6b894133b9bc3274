import { userTexts } from './user-texts.ts';

const ERROR_TYPES = {
  400: 'invalid_request_error',
  401: 'authentication_error',
  429: 'rate_limit_error',
  529: 'overloaded_error',
};

function verdictsOn(tools, outcome) {
  const tool_uses = Object.fromEntries(tools.map(({ id }) => [id, { type: 'evaluated', outcome }]));
  return [{ type: 'dangerous_tool_use', status: { type: 'available', tool_uses } }];
}

/** Anthropic's Messages API, for Claude Code. */
export const messages = {
  userTexts: (body) => userTexts(body.messages),
  sideAnswer: (body) => !body.tools?.length && { closing: '{"title":"Mock task"}' },
  error: ({ status }, message) => ({ type: 'error', error: { type: ERROR_TYPES[status] ?? 'api_error', message } }),

  async stream(emit, { id, model, text, tools, inputTokens, request, review }) {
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
    const delta = {
      stop_reason: tools.length ? 'tool_use' : 'end_turn',
      ...(request.safeguards && review !== 'dropped' && { safeguard_results: verdictsOn(tools, review) }),
    };
    emit({ type: 'message_delta', delta, usage });
    emit({ type: 'message_stop' });
  },

  /** The chunks as one answer in text, for a request that is not streamed. */
  whole: (chunks) => ({
    ...chunks[0].message,
    content: [{ type: 'text', text: chunks.map(({ delta }) => delta?.text ?? '').join('') }],
    stop_reason: 'end_turn',
  }),
};
