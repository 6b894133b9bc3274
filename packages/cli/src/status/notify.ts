import {
  type Agent,
  describeAgents,
  deservesBanner,
  isInView,
  isNewState,
  notifyDesktop,
  type OnChange,
} from '@dirigo/agents';

/** Raises a notification for each change that deserves one, and withdraws it once it is no longer news. */
export function createNotifier(isWanted: (agent: Agent) => boolean, onError: (error: unknown) => void): OnChange {
  const raised = new Map<string, AbortController>();
  let last = Promise.resolve();

  async function raise(agent: Agent, { signal }: AbortController): Promise<void> {
    if (await isInView(agent)) return;
    const [described = agent] = await describeAgents([agent]);
    // This waits for a click, which must not hold up the next notification.
    notifyDesktop(described, signal).catch(onError);
  }

  // A notification that outlived us would offer a click that does nothing.
  for (const signal of ['SIGINT', 'SIGTERM'] as const) {
    process.once(signal, () => {
      for (const controller of raised.values()) controller.abort();
      process.kill(process.pid, signal);
    });
  }

  return (agent, before) => {
    const isNew = isNewState(agent, before);
    const stillWaits = agent.state === 'waiting' && before?.state === 'waiting';
    if ((isNew && !stillWaits) || agent.seen) {
      raised.get(agent.id)?.abort();
      raised.delete(agent.id);
    }
    if (!isNew || agent.seen || !isWanted(agent) || !deservesBanner(agent, before)) return;
    const controller = new AbortController();
    raised.set(agent.id, controller);
    last = last.then(() => raise(agent, controller)).catch(onError);
  };
}
