/** Dirigo's own processes in a sandbox. */
export const helpersOf = (sandbox) =>
  sandbox
    .processes()
    .filter(({ command }) =>
      /follower\.mjs|dirigo-watchdog|\/(installed-plugins|plugins\/cache|marketplace)\//.test(command),
    );

export const followersOf = (sandbox) => helpersOf(sandbox).filter(({ command }) => command.includes('follower.mjs'));
