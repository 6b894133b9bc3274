// zellij and GNU screen have no plugin. They show a pane's title in some places, and a bar can show all agents.
import { dirigo, type Finding, fix, note, STORED_SCRIPT } from '@dirigo/installer';
import { ownEnv } from '@dirigo/reporter/node';

function zellijFinding(): Finding {
  const loop = `while printf '\\r%s\\033[K' "$(${dirigo(STORED_SCRIPT)} status --short)"; do sleep 2; done`;
  const text = "zellij shows a mark in the pane's frame, not on its tab, so an agent in another tab is out of sight.";
  const how = fix(
    'For a line that counts all agents, add this pane to the default_tab_template of your layout:',
    `pane size=1 borderless=true command="sh" { args "-c" ${JSON.stringify(loop)}; }`,
  );
  return note('zellij', text, how);
}

function screenFinding(): Finding {
  const text = "GNU screen shows only the current window's mark, in the terminal's title or as %h in its status line.";
  const how = fix(
    'For a status line that also counts all agents, add to ~/.screenrc:',
    `backtick 1 2 2 sh -c "${dirigo(STORED_SCRIPT).replace(/[\\"$^]/g, '\\$&')} status --short"`,
    "hardstatus alwayslastline '%w %= %h  %1`'",
  );
  return note('screen', text, how);
}

export const diagnoseMultiplexer = (): Finding | undefined =>
  ownEnv().ZELLIJ ? zellijFinding() : ownEnv().STY ? screenFinding() : undefined;
