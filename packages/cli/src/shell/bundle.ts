// The part of bin/ that stands between a shell and an agent.
import { CLIS } from '../clis.ts';

const FILES = [
  ...[
    'init.sh',
    'init.bash',
    'init.zsh',
    'init.fish',
    'describe.sh',
    'describe.fish',
    'reroute.sh',
    'should-wrap.sh',
  ].map((file) => `shell/${file}`),
  ...['leader.sh', 'start.sh', 'terminal.pl'].map((file) => `run/${file}`),
];

export const WRAPPER = {
  bundles: { 'should-wrap.mjs': 'src/shell/should-wrap.ts', 'title-again.mjs': 'src/run/title-again.ts' },
  copies: Object.fromEntries(FILES.map((file) => [file, `src/${file}`])),
  scripts: { 'shell/programs': CLIS.map(({ program }) => `${program}\n`).join('') },
};
