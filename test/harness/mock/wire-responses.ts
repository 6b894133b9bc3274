import { userTexts } from './user-texts.ts';

/** After a turn, Grok asks for a line for its dashboard, a prompt to suggest and a new title. */
const AFTER_GROK_TURN = /ultra-short dashboard line|"CWD: .*Transcript:|Generate a session title for the conversation/;

/** OpenAI's Responses API, for Codex and Grok. */
export const responses = {
  userTexts: (body) => userTexts(body.input),
  sideAnswer(body) {
    if (body.tools?.length === 1 && body.tools[0].name === 'session_title') {
      return { tools: [{ name: 'session_title', input: { session_title: 'Mock task' } }] };
    }
    if (AFTER_GROK_TURN.test(JSON.stringify(body.input.at(-1)))) return { closing: 'Mock task' };
    const asked = body.text?.format?.schema?.properties;
    return asked && { closing: JSON.stringify(asked.outcome ? { outcome: 'allow' } : { title: 'Mock task' }) };
  },
  error: ({ code }, message) => ({ error: { message, type: 'invalid_request_error', code } }),

  async stream(send, { id, model, thought, text, tools, inputTokens }) {
    let sequence_number = 0;
    const emit = (type, fields) => send({ type: `response.${type}`, sequence_number: sequence_number++, ...fields });
    const output = [];
    const response = { id: `resp_${id}`, object: 'response', created_at: 1, model, status: 'in_progress', output };
    const finish = (item) => {
      emit('output_item.done', { output_index: output.length, item });
      output.push(item);
    };

    emit('created', { response });
    if (thought) {
      const item = { type: 'reasoning', id: `rs_${id}`, summary: [] };
      emit('output_item.added', { output_index: 0, item });
      emit('reasoning_summary_text.delta', { item_id: item.id, output_index: 0, summary_index: 0, delta: thought });
      finish({ ...item, summary: [{ type: 'summary_text', text: thought }] });
    }
    if (text) {
      const item = { type: 'message', id: `msg_${id}`, role: 'assistant', status: 'in_progress', content: [] };
      emit('output_item.added', { output_index: output.length, item });
      let whole = '';
      for await (const delta of text) {
        whole += delta;
        emit('output_text.delta', {
          item_id: item.id,
          output_index: output.length,
          content_index: 0,
          delta,
          logprobs: [],
        });
      }
      finish({ ...item, status: 'completed', content: [{ type: 'output_text', text: whole, annotations: [] }] });
    }
    for (const tool of tools) {
      const item = { ...tool, type: 'function_call', id: `fc_${tool.id}`, call_id: tool.id, status: 'completed' };
      const at = { item_id: item.id, output_index: output.length };
      emit('output_item.added', {
        output_index: output.length,
        item: { ...item, arguments: '', status: 'in_progress' },
      });
      emit('function_call_arguments.delta', { ...at, delta: tool.arguments });
      finish(item);
    }
    const usage = {
      input_tokens: inputTokens,
      input_tokens_details: { cached_tokens: 0 },
      output_tokens: 5,
      output_tokens_details: { reasoning_tokens: 0 },
      total_tokens: inputTokens + 5,
    };
    emit('completed', { response: { ...response, status: 'completed', usage } });
  },
};
