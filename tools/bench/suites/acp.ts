import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { promisify } from 'node:util';
import { bridged, openPipes } from '../../../test/e2e/acp/peer.ts';
import { withSandbox } from '../../../test/harness/sandbox.ts';
import { until } from '../../../test/harness/until.ts';
import { median, type Row } from '../row.ts';
import { usageOf } from '../usage.ts';

const TURNS = 2000;
const MIB = 1024 * 1024;
const TOTAL_MIB = 1024;
const SAMPLE_MIB = 32;
/** This allows for the garbage collector's timing. A leak of 2% of the traffic would exceed it. */
const GROWTH_MIB = 16;

/** This agent ends each turn at once, so that every message changes the state. */
const AGENT = `require('readline').createInterface(process.stdin).on('line', (line) =>
  console.log(JSON.stringify({ jsonrpc: '2.0', id: JSON.parse(line).id, result: { stopReason: 'end_turn' } })))`;
const line = (message) => `${JSON.stringify({ jsonrpc: '2.0', ...message })}\n`;

async function latency(sandbox): Promise<Row> {
  const agent = ['node', '-e', AGENT.replace('\n', '')];
  const sides = [agent, bridged(agent)].map((command) => ({ ...openPipes(sandbox, command), times: [] }));
  const params = { sessionId: 'a', prompt: [{ type: 'text', text: 'word '.repeat(200) }] };
  for (let id = 0; id < TURNS; id++) {
    for (const { input, output, times } of sides) {
      const start = performance.now();
      input.write(line({ id, method: 'session/prompt', params }));
      await once(output, 'data');
      times.push(performance.now() - start);
    }
  }
  await until(() => sides[1].tab.states().includes('completed'), 'the bridge showed its states');
  // A turn is two messages.
  const [direct, through] = sides.map(({ times }) => median(times) / 2);
  return {
    what: 'ACP bridge: a message that changes the state, median',
    baseline: `${direct.toFixed(2)} ms on a direct pipe`,
    dirigo: `+${(through - direct).toFixed(2)} ms`,
    target: '+1 ms',
    met: through - direct <= 1,
  };
}

/** Sends 1 GB through `cat` and back. Returns the speed, and how the command's memory grew. */
async function flood(sandbox, command, block) {
  const { input, output } = openPipes(sandbox, ['sh', '-c', 'echo $$; exec "$@"', 'sh', ...command]);
  const pid = String(await once(output, 'data')).trim();
  const sizes = [];
  let received = 0;
  output.on('data', (chunk) => {
    received += chunk.length;
  });
  const start = performance.now();
  for (let sent = 1; sent <= TOTAL_MIB; sent++) {
    if (!input.write(block)) await once(input, 'drain');
    if (sent % SAMPLE_MIB > 0) continue;
    sizes.push(Number((await promisify(execFile)('ps', ['-o', 'rss=', '-p', pid])).stdout) / 1024);
  }
  await until(() => received === TOTAL_MIB * block.length, 'all of it came back');
  const [early, late] = [sizes.slice(0, sizes.length / 4), sizes].map((part) => Math.max(...part));
  const speed = (1000 * TOTAL_MIB) / (performance.now() - start);
  return { growth: late - early, text: `${early.toFixed(0)} MB, ${late.toFixed(0)} MB (${speed.toFixed(0)} MB/s)` };
}

async function memory(sandbox, what, block): Promise<Row> {
  const direct = await flood(sandbox, ['cat'], block);
  const through = await flood(sandbox, bridged(['cat']), block);
  return {
    what: `ACP bridge: peak memory by 256 MB and by 1 GB each way, ${what}`,
    baseline: `${direct.text} for \`cat\``,
    dirigo: through.text,
    target: `flat, within ${GROWTH_MIB} MB`,
    met: through.growth <= GROWTH_MIB,
  };
}

/** Sends prompts that the agent never answers, each in a new session. */
async function unanswered(): Promise<Row> {
  async function measure(megabytes) {
    let input = '';
    for (let id = 0; input.length < megabytes * 1e6; id++) {
      input += line({ id, method: 'session/prompt', params: { sessionId: `s${id}`, prompt: [] } });
    }
    const usage = await usageOf(['acp', '--', 'wc'], [input]);
    if (usage.stderr) throw new Error(usage.stderr);
    const text = `${usage.seconds.toFixed(2)} s, ${usage.megabytes.toFixed(0)} MB for ${megabytes} MB`;
    return { text, perMegabyte: usage.seconds / megabytes };
  }
  const [small, medium, large] = [await measure(0.5), await measure(3), await measure(18)];
  return {
    what: 'ACP bridge: CPU time and peak memory for unanswered prompts in distinct sessions',
    baseline: small.text,
    dirigo: `${medium.text}; ${large.text}`,
    target: 'linear, and under 1 s for each MB',
    met: large.perMegabyte <= Math.min(1, 1.5 * medium.perMegabyte, 1.5 * small.perMegabyte),
  };
}

export default () =>
  withSandbox(
    async (sandbox) => {
      const update = { sessionUpdate: 'agent_message_chunk', content: { type: 'text', text: 'word '.repeat(780) } };
      const message = line({ method: 'session/update', params: { sessionId: 'a', update } }).padStart(4096);
      return [
        await latency(sandbox),
        await memory(sandbox, 'in 4 kB messages', Buffer.alloc(MIB, message)),
        await memory(sandbox, 'as one line', Buffer.alloc(MIB, 'x')),
        await unanswered(),
      ];
    },
    { env: { DIRIGO_LOG: '' } },
  );
