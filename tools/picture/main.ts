// Makes docs/watch.gif from a run of real CLIs against the mock model. It needs tmux and Chromium.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../../test/harness/paths.ts';
import { withSandbox } from '../../test/harness/sandbox.ts';
import { drawFrames } from './frames.ts';
import { encodeGif } from './gif.ts';
import { play } from './play.ts';

writeFileSync(join(ROOT, 'docs/watch.gif'), encodeGif(await drawFrames(await withSandbox(play))));
console.log('Wrote docs/watch.gif');
