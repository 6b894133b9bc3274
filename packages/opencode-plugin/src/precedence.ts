// OpenCode 1.x can load both plugins for one tab, on two threads. The TUI plugin knows more, so it reports.
import { BroadcastChannel } from 'node:worker_threads';

function join(greeting: string, awaited: string, onMessage: (channel: BroadcastChannel) => void): () => void {
  const channel = new BroadcastChannel('dirigo');
  channel.onmessage = (message) => {
    if ((message as { data: unknown }).data === awaited) onMessage(channel);
  };
  channel.unref();
  channel.postMessage(greeting);
  return () => channel.close();
}

/** Either may start first, so the TUI plugin also answers the server's greeting. Both return a function that stops them. */
export const announceTui = () => join('tui', 'server', (channel) => channel.postMessage('tui'));
export const onTuiAnnounced = (giveWay: () => void) => join('server', 'tui', giveWay);
