import { fold as claude } from '../../packages/claude-hooks/src/fold.ts';
import { fold as codex } from '../../packages/codex-hooks/src/fold.ts';
import { fold as grok } from '../../packages/grok-plugin/src/fold.ts';
import { fold as opencode } from '../../packages/opencode-plugin/src/fold.ts';

export const FOLDS = { claude, codex, opencode, grok };
