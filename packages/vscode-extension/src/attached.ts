// Which panes the tmux in each terminal has. Their records then mark its tab, sooner than what tmux passes on.
import { type Agent, clientsOf } from '@dirigo/agents';

const keyOf = ({ socket, pane }: Pick<Agent, 'socket' | 'pane'>): string => `${socket} ${pane}`;

/** For each client of the agents' servers, its device and the panes of its session. */
async function ask(agents: Agent[]): Promise<[string, string[]][]> {
  const oneOfEach = new Map(agents.flatMap((agent) => (agent.socket ? [[agent.socket, agent]] : [])));
  const answers = [...oneOfEach].map(async ([socket, agent]) =>
    (await clientsOf(agent)).map(({ name, panes }): [string, string[]] => [
      name,
      panes.map((pane) => keyOf({ socket, pane })),
    ]),
  );
  return (await Promise.all(answers)).flat().sort();
}

export function followAttached(onChange: () => void) {
  let clients: [string, string[]][] = [];
  let questions = 0;
  return {
    async renew(agents: Agent[]): Promise<void> {
      const question = ++questions;
      const answer = await ask(agents);
      if (question !== questions || JSON.stringify(answer) === JSON.stringify(clients)) return;
      clients = answer;
      onChange();
    },
    /** The agents in the tmux session that this terminal shows. */
    agentsOn(tty: string | undefined, agents: Agent[]): Agent[] {
      const panes = clients.find(([name]) => name === tty)?.[1] ?? [];
      return agents.filter((agent) => panes.includes(keyOf(agent)));
    },
  };
}
