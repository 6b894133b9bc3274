import { until } from '../../harness/until.ts';

/** Sandbox options for a terminal that asks for no packets and draws only titles. */
export const TITLE_ONLY = { env: { LC_DIRIGO_ACTIVITY: '' } };

const PROMPTS = {
  bash: "PS1='ready> '",
  zsh: "PS1='ready> '",
  fish: "function fish_prompt; printf 'ready> '; end",
};

/** Opens a tab with an interactive shell that has read the user's start-up file. */
export async function openShell(user, shell: keyof typeof PROMPTS, options = {}) {
  const tab = user.openTab(options);
  const titles: string[] = [];
  tab.terminal.options.windowOptions = { pushTitle: true, popTitle: true };
  tab.terminal.onTitleChange((title) => titles.push(title));
  await tab.sees('exit 0]');
  tab.run(['exec', 'env', '-u', 'PS1', shell, '-i']);
  await tab.sees((screen) => !screen.includes('exit 0]') && /[$#%>] *$/.test(screen.trimEnd()));
  const startUp = tab.screen().trim().split('\n').slice(0, -1);

  /** Runs a line on a cleared screen, and returns the screen once the prompt is back. */
  async function enter(line: string): Promise<string> {
    const id = Math.random().toString().slice(2, 8);
    tab.press(`printf '\\033[H\\033[2J'; ${line}; printf 'end%s\\n' ${id}\r`);
    await tab.sees(new RegExp(`end${id}\nready>`), 60_000);
    return tab.screen().split(`end${id}`)[0].trim();
  }
  await enter(PROMPTS[shell]);

  return {
    ...tab,
    titles,
    /** What the shell printed before its first prompt. */
    startUp,
    enter,
    titled: (pattern: RegExp) =>
      until(
        () => pattern.test(titles.at(-1) ?? ''),
        () => `the title ${pattern}, after ${titles}`,
      ),
  };
}
