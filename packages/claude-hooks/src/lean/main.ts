// The plugin `dirigo-lean`. Claude Code runs Dirigo's command hooks even beside its module, and `Stop` slows every later
// request. Only a plugin that loads earlier may leave out another's hooks, so the module cannot do this itself.
import type { On } from '../module/engine.ts';

export function register(on: On): void {
  on('plugin.register', { name: 'dirigo' }, (_, e, next) => {
    // The command hooks are needed where the module did not load, or a policy has taken it out.
    if (!e.provides?.modules.length || !e.uses.events.includes('session.state')) return next(e);
    return next({ ...e, provides: { ...e.provides, hooks: [] } });
  });
}
