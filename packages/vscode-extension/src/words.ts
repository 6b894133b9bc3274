// The text of the view, the status bar and notifications.
import { type Agent, ageOf, bannerOf, countsOf, marksOf, plain, shortFolder } from '@dirigo/agents';

/** `DIRIGO_MARKS` does not apply: a tab's badge holds two characters at most, and has a colour of its own. */
export const MARKS = marksOf({});

const MINUTE_MS = 60_000;

/** The label, the dimmer text after it, and the tooltip of an agent in the view. The editor shows each as plain text. */
export function itemOf({ source, state, reason, since, name, branch, place, cwd }: Agent, now: number) {
  const age = now - since < MINUTE_MS ? 'now' : ageOf(now - since);
  const label = name && name.toLowerCase() !== source ? `${source}: ${name}` : source;
  const doing = state === 'waiting' && reason ? `waiting (${reason})` : (state ?? 'idle');
  return {
    label: plain(label),
    description: plain([state ?? 'idle', age, branch].filter(Boolean).join(' · ')),
    tooltip: [label, doing, branch, cwd && shortFolder(cwd), place]
      .flatMap((line) => (line ? plain(line) : []))
      .join('\n'),
  };
}

export function summaryOf(agents: Agent[]) {
  const counts = countsOf(agents);
  return {
    text: counts.map(([state, count]) => `${MARKS[state]} ${count}`).join('  '),
    tooltip: `Agents: ${counts.map(([state, count]) => `${count} ${state}`).join(', ')}`,
  };
}

/** A notification turns `[text](command:…)` into a link, and has no escape for that. A word joiner breaks the pattern. */
export const asNotice = (text: string): string => text.replaceAll('](', ']\u2060(');

export function noticeOf(agent: Agent): string {
  const { title, body } = bannerOf(agent);
  return asNotice(body ? `${title}: ${body}` : title);
}
