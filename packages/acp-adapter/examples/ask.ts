import { createInterface } from 'node:readline/promises';
import { createGrokSession, GrokError } from '@dirigo/acp-adapter';

const terminal = createInterface(process.stdin, process.stdout);
const grok = createGrokSession({
  rules: 'Answer briefly.',
  async onPermission({ toolCall, options, signal }) {
    const reply = await terminal.question(`\n${toolCall.title}? [y/N] `, { signal });
    return options.find(({ kind }) => kind === (reply === 'y' ? 'allow_once' : 'reject_once'));
  },
});
terminal.on('SIGINT', grok.interrupt);

async function print() {
  for await (const event of grok.events()) {
    if (event.type === 'text_delta') process.stdout.write(event.text);
  }
}
void print();

try {
  const { state, usage } = await grok.prompt(process.argv.slice(2).join(' '));
  console.log(`\n${state}, ${usage?.totalTokens ?? 0} tokens`);
} catch (error) {
  if (!(error instanceof GrokError)) throw error;
  console.error(`\nfailed (${error.kind}): ${error.message}`);
  process.exitCode = 1;
} finally {
  terminal.close();
  await grok.close();
}
