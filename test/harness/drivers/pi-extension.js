// What pi's users add with extensions: an approval for commands, a panel, and a subagent inside pi's own process.
import { createAgentSession, SessionManager } from '@earendil-works/pi-coding-agent';
import { Type } from 'typebox';

export default function extend(pi) {
  pi.on('session_start', (_, { ui }) => ui.setStatus('test', 'The test extension is ready'));

  pi.on('tool_call', async ({ toolName, input }, context) => {
    if (toolName !== 'bash' || input.command.startsWith('sh ')) return;
    const choice = await context.ui.select('Allow this command?', ['Yes', 'No, and stop', 'No, but go on']);
    if (choice === 'Yes') return;
    if (choice !== 'No, but go on') context.abort();
    return { block: true, reason: 'The user refused.' };
  });

  pi.registerCommand('panel', { handler: (_, { ui }) => ui.select('Settings of the test', ['One', 'Two']) });

  pi.registerTool({
    name: 'side_job',
    label: 'Side job',
    description: 'Starts a subagent, and does not wait for it.',
    parameters: Type.Object({ task: Type.String() }),
    async execute(_id, { task }, _signal, _update, { ui }) {
      const { session } = await createAgentSession({ sessionManager: SessionManager.inMemory() });
      void session.prompt(task).then(() => ui.notify('The side job has ended'));
      return { content: [{ type: 'text', text: 'Started.' }], details: {} };
    },
  });
}
