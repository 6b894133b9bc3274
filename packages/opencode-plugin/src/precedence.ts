// OpenCode 1.x can load both plugins for one tab, on two threads. The TUI's knows more, so the server's gives way.
import { BroadcastChannel } from 'node:worker_threads';

function join(says: string, hears: string, onHeard: (channel: BroadcastChannel) => void): () => void {
  const channel = new BroadcastChannel('dirigo');
  channel.onmessage = (message) => {
    if ((message as { data: unknown }).data === hears) onHeard(channel);
  };
  channel.unref();
  channel.postMessage(says);
  return () => channel.close();
}

/** Either may start first, so the TUI's also answers the server's greeting. Each gives the function that ends it. */
export const claimTab = () => join('tui', 'server', (channel) => channel.postMessage('tui'));
export const whenClaimed = (giveWay: () => void) => join('server', 'tui', giveWay);
