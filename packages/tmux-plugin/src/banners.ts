// Raises the banners that @dirigo_notify asks for. The list of agents has their words, and says who gets one.
import {
  type Agent,
  type Banner,
  bannerOf,
  describeAgents,
  deservesBanner,
  isInView,
  notifyDesktop,
} from '@dirigo/agents';
import type { Env } from '@dirigo/reporter';
import { attachedTerminals, processes } from '@dirigo/reporter/node';
import { agentOf, type PlacedMark } from './marks.ts';
import type { Server } from './server.ts';

type News = Pick<PlacedMark, 'pane' | 'source' | 'state'>;

/** By what they report to tmux, or their variables: the OSC that each of these terminals shows as a banner. */
const BANNERS: [RegExp, string][] = [
  [/kitty/i, '99'],
  [/foot|rxvt|konsole/i, '777'],
  [/iterm|wezterm|ghostty|warp/i, '9'],
];

/**
 * How to raise a banner for a client. `names` are its TERM and the name that it reports. A terminal on this machine
 * that is not known to show banners gets the desktop's, and the OSC only if that fails.
 */
export function routeOf(setting: string, names: string, env: Env): { desktop: boolean; osc?: string } {
  if (setting !== 'on') return { desktop: false, osc: setting };
  // A terminal inherits the variables of the one that started it, so what it reports itself counts first.
  const isVte = /VTE/.test(names) || Boolean(env.VTE_VERSION);
  const known = [names, isVte ? '' : `${env.TERM_PROGRAM} ${env.LC_TERMINAL} ${env.KONSOLE_VERSION && 'konsole'}`]
    .map((text) => BANNERS.find(([pattern]) => pattern.test(text))?.[1])
    .find(Boolean);
  if (known) return { desktop: false, osc: known };
  const desktop = !env.SSH_CONNECTION && !env.SSH_TTY;
  // These would print the sequence.
  if (/^(linux|dumb) /.test(names)) return { desktop };
  // Only some distributions' VTE shows OSC 777.
  return { desktop, osc: isVte ? '777' : '9' };
}

export function sequenceOf(osc: string, { title, body }: Banner): string {
  // Some terminals end the text at a semicolon.
  const text = [title, body].filter(Boolean).join(': ').replaceAll(';', ',');
  // OSC 9 reads a leading number as a command, and a source can start with one.
  if (osc === '9') return `\x1b]9;Dirigo: ${text}\x07`;
  return osc === '99' ? `\x1b]99;;Dirigo: ${text}\x1b\\` : `\x1b]777;notify;Dirigo;${text}\x07`;
}

export function createBanners(server: Server) {
  const { socket, tmux, log } = server;
  /** The desktop notifications that are up. */
  const shown = new Map<News, AbortController>();

  /** One change raises one banner, in the terminal that was used last. */
  async function lastClient() {
    const fields = [
      'client_activity',
      'client_pid',
      'client_tty',
      '@dirigo_notify',
      'client_termname',
      'client_termtype',
    ];
    const format = `#{?client_control_mode,,${fields.map((name) => `#{${name}}`).join(' ')}}`;
    const rows = [...(await tmux(['list-clients', '-F', format])).matchAll(/^(\d+) (\d+) (\S+) (\S+) (.*)$/gm)];
    const [, , pid, tty = '', setting = '', names = ''] = rows.sort((a, b) => Number(a[1]) - Number(b[1])).at(-1) ?? [];
    return pid ? { tty, setting, names, env: processes.env(Number(pid)) ?? {} } : undefined;
  }

  async function onDesktop(news: News, agent: Agent, env: Env): Promise<boolean> {
    const controller = new AbortController();
    shown.set(news, controller);
    try {
      // The server's own variables may name the desktop of an earlier login.
      await notifyDesktop(agent, controller.signal, { ...process.env, ...env });
      return true;
    } catch (error) {
      log(`no desktop notification: ${error}`);
      return controller.signal.aborted;
    } finally {
      shown.delete(news);
    }
  }

  return {
    async raise(news: News): Promise<void> {
      if (!deservesBanner(news) || (await isInView({ socket, pane: news.pane }))) return;
      const client = await lastClient();
      if (!client) return;
      const unlisted = { ...news, socket, id: news.source, file: '', since: Date.now(), opened: Date.now() };
      const [agent = unlisted] = await describeAgents([(await agentOf(server, news)) ?? unlisted]);
      const { desktop, osc } = routeOf(client.setting, client.names, client.env);
      if (desktop && (await onDesktop(news, agent, client.env))) return;
      if (osc) await attachedTerminals(log).write(client.tty, sequenceOf(osc, bannerOf(agent)));
    },
    /** Takes down the notification of each agent that has moved on, or been seen. */
    withdrawAllBut(marks: PlacedMark[]): void {
      for (const [{ pane, source, state }, controller] of shown) {
        const mark = marks.find((one) => one.pane === pane && one.source === source);
        if (mark?.state !== state || mark.seen) controller.abort();
      }
    },
  };
}
