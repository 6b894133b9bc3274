// An MCP server on standard input and output. Its tools run until the file `mcp.done` exists in its working folder.
// It opens its form unasked when the file `mcp.ask` appears there.
import { existsSync, rmSync } from 'node:fs';
import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';

const inputSchema = { type: 'object', properties: {} };
const tools = [
  { name: 'deploy', description: 'Needs an approval.', inputSchema, annotations: { destructiveHint: true } },
  { name: 'survey', description: 'Opens a form.', inputSchema, annotations: { readOnlyHint: true } },
];
const form = {
  message: 'Which size do you want?',
  requestedSchema: { type: 'object', properties: { size: { type: 'string', enum: ['Small', 'Large'] } } },
};

const send = (message) => console.log(JSON.stringify({ jsonrpc: '2.0', ...message }));
let onAnswer;

const ask = () =>
  new Promise((resolve) => {
    onAnswer = resolve;
    send({ id: 'form', method: 'elicitation/create', params: form });
  });

setInterval(() => {
  if (!existsSync('mcp.ask')) return;
  rmSync('mcp.ask');
  ask();
}, 100).unref();

async function callTool({ name }) {
  if (name === 'survey') await ask();
  while (!existsSync('mcp.done')) await sleep(50);
  return { content: [{ type: 'text', text: 'Done.' }] };
}

const methods = {
  initialize: ({ protocolVersion }) => ({
    protocolVersion,
    capabilities: { tools: {} },
    serverInfo: { name: 'shop', version: '1.0.0' },
  }),
  'tools/list': () => ({ tools }),
  'tools/call': callTool,
};

createInterface(process.stdin).on('line', async (line) => {
  const { id, method, params } = JSON.parse(line);
  if (!method) onAnswer?.();
  else if (method in methods) send({ id, result: await methods[method](params) });
  else if (id !== undefined) send({ id, error: { code: -32601, message: 'Method not found' } });
});
