// Keeps the marks right on the terminals that are attached to tmux. An agent sends its own changes to them, and notes
// who has its state (tmux-sent.ts in the reporter). This covers what changes around the agent.
import { setTimeout as sleep } from 'node:timers/promises';
import {
  type Activity,
  type Client,
  listClients,
  outputsOfClient,
  packetOf,
  parseSent,
  programStatusOf,
  type Sent,
  script,
  storeSent,
} from '@dirigo/reporter';
import { attachedTerminals, processes } from '@dirigo/reporter/node';
import type { Server } from './server.ts';
import { STALLED_MS } from './timing.ts';

type Terminal = Sent['terminals'][number];
type Note = ReturnType<typeof parseSent>[number];

/** Which terminals keep a mark, which lose it, and which clients are still to get it. */
export function compare({ pane, sent }: Pick<Note, 'pane' | 'sent'>, clients: Client[]) {
  const showing = clients.filter(({ panes }) => panes.includes(pane));
  const kept = sent.terminals.filter(({ pid }) => showing.some((client) => client.pid === pid));
  return {
    kept,
    left: sent.terminals.filter((terminal) => !kept.includes(terminal)),
    joined: showing.filter(({ pid }) => !kept.some((terminal) => terminal.pid === pid)),
  };
}

async function readNotes({ tmux }: Server) {
  const { clients, printed } = await listClients(tmux, ['show', '-s'], ['list-panes', '-aF', 'pane #{pane_id}']);
  return { clients, notes: parseSent(printed), isOpen: (pane: string) => printed.includes(`pane ${pane}\n`) };
}

/** Fails if the agent has reported since the note was read. */
async function replaceNote({ tmux }: Server, { option, text }: Note, sent: Sent | undefined): Promise<boolean> {
  const replace = script([storeSent(option, sent), ['display', '-p', 'stored']]);
  return (await tmux(['if', '-F', `#{==:#{${option}},${text}}`, replace])).includes('stored');
}

async function write({ log }: Server, { pane, source }: Note, terminals: Terminal[], activity?: Activity) {
  const agent = { source, env: { TMUX: process.env.TMUX, TMUX_PANE: pane } };
  const writes = terminals.map(({ tty, outputs }) => {
    const sequences = outputs.map((name) => (name === 'packet' ? packetOf : programStatusOf)(agent, activity));
    const written = attachedTerminals(log).write(tty, sequences.join(''));
    return written.catch((error) => log(`cannot write to ${tty}: ${error}`));
  });
  await Promise.race([Promise.all(writes), sleep(STALLED_MS)]);
}

const terminalOf = ({ pid, tty, term }: Client): Terminal => ({
  pid,
  tty,
  outputs: outputsOfClient({ ...processes.env(pid), TERM: term }),
});

/** Sends a state, and then any newer one, because the agent's own write may have overtaken this one. */
async function bringUpToDate(server: Server, note: Note, terminals: Terminal[]): Promise<void> {
  await write(server, note, terminals, note.sent.activity);
  const latest = (await readNotes(server)).notes.find(({ option }) => option === note.option);
  if (!latest) await write(server, note, terminals);
  else if (JSON.stringify(latest.sent.activity) !== JSON.stringify(note.sent.activity)) {
    await bringUpToDate(server, latest, terminals);
  }
}

/**
 * Gives each terminal the marks of its session, and no others. With `forgetsDetached`, a terminal whose client has gone
 * is not cleared: that was some time ago, and the device may now be another terminal's.
 */
export async function syncTerminals(server: Server, forgetsDetached: boolean): Promise<void> {
  const { clients, notes, isOpen } = await readNotes(server);
  const changes = notes.map((note) => ({ note, ...compare(note, clients) }));
  const isAttached = ({ pid }: Terminal) => clients.some((client) => client.pid === pid);
  const due: [Note, Terminal[]][] = [];
  let wasOvertaken = false;
  for (const { note, kept, left, joined } of changes) {
    if (isOpen(note.pane) && left.length + joined.length === 0) continue;
    const added = joined.map(terminalOf);
    if (
      await replaceNote(server, note, isOpen(note.pane) ? { ...note.sent, terminals: [...kept, ...added] } : undefined)
    ) {
      await write(server, note, forgetsDetached ? left.filter(isAttached) : left);
      if (added.length > 0) due.push([note, added]);
    } else wasOvertaken = true;
  }
  // A terminal that has switched session loses the old marks before it gets the new ones.
  for (const [note, added] of due) await bringUpToDate(server, note, added);
  if (wasOvertaken) await syncTerminals(server, forgetsDetached);
}

/** Clears the mark of an agent that was killed. */
export async function clearTerminals(server: Server, pane: string, source: string): Promise<void> {
  const note = (await readNotes(server)).notes.find((one) => one.pane === pane && one.source === source);
  if (note && (await replaceNote(server, note, undefined))) await write(server, note, note.sent.terminals);
}
