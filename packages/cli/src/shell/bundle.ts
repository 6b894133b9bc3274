// The part of bin/ that stands between a shell and an agent.
import { CLIS } from '../clis.ts';

const SHELL_FILES = ['init.sh', 'init.bash', 'init.zsh', 'init.fish', 'reroute.sh', 'should-wrap.sh'];

export const WRAPPER = {
  bundles: { 'should-wrap.mjs': 'src/shell/should-wrap.ts' },
  copies: Object.fromEntries(SHELL_FILES.map((file) => [`shell/${file}`, `src/shell/${file}`])),
  scripts: { 'shell/programs': CLIS.map(({ program }) => `${program}\n`).join('') },
};
