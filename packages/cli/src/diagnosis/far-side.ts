// What `doctor` can say behind ssh or in a container, where the mark is drawn by a machine that it cannot look at.
import { type Finding, fix, note } from '@dirigo/installer';
import { ownEnv } from '@dirigo/reporter/node';

/** ssh passes on `TERM`, but not the variables by which a multiplexer on this machine would be known. */
export function diagnoseFarTmux(): Finding | undefined {
  const env = ownEnv();
  if (env.STY || env.ZELLIJ || !/^(tmux|screen)/.test(env.TERM ?? '')) return undefined;
  return note(
    'far-tmux',
    "This terminal is a pane of tmux or screen on another machine. tmux marks its window if it has Dirigo's plugin.",
    fix('Nothing more is needed here. To check the other side, run this in a pane there:', 'dirigo doctor'),
  );
}

/** Any other terminal behind ssh can also be marked from the near side. */
export function diagnoseSsh(): Finding[] {
  if (!process.env.SSH_CONNECTION) return [];
  const text = "You are connected through ssh. Nothing more is needed here if ssh runs in tmux with Dirigo's plugin.";
  return [note('ssh', text, fix('Without tmux, you can connect like this instead:', 'dirigo run -- ssh <host>'))];
}
