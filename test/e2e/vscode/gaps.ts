// What the extension cannot get right, because the editor keeps the output from it. The live test asserts each one, and
// docs/scenarios.md lists them. They concern only states that have no record on the editor's machine.
export const GAPS = {
  spinner: {
    title: 'A turn starts behind ssh, and its spinner makes no pause',
    shows: 'no `running` until the spinner pauses or the turn ends',
    why: "The editor hands output over only after 50 ms without any. Codex's and OpenCode's spinners are quicker. In a tmux on the far side, the end of a dialog comes as late.",
  },
  reload: {
    title: 'The window is reloaded while an agent runs behind ssh',
    shows: 'nothing until the next command',
    why: "After a reload the editor gives no output of a command that was running. Codex's MCP forms are then missed too.",
  },
};
