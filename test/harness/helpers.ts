/** Dirigo's own processes in a sandbox. */
export const helpersOf = (sandbox) =>
  sandbox
    .processes()
    .filter(({ command }) =>
      /follower\.mjs|dirigo-watchdog|\/(installed-plugins|plugins\/cache|marketplace)\//.test(command),
    );

/** The processes that run this bundle. A child that one of them is starting has the same command line until it execs. */
function running(sandbox, bundle: string) {
  const all = sandbox.processes().filter(({ command }) => command.includes(bundle));
  return all.filter((each) => !all.some(({ pid, command }) => pid === each.parent && command === each.command));
}

export const followersOf = (sandbox) => running(sandbox, 'follower.mjs');
