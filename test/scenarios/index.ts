import { CLAUDE } from './claude.ts';
import { CODEX } from './codex.ts';
import { COPILOT } from './copilot.ts';
import { CORE } from './core.ts';
import { DIALOGS } from './dialogs.ts';
import { GEMINI } from './gemini.ts';
import { GROK } from './grok.ts';
import { MISHAPS } from './mishaps.ts';
import { OPENCODE } from './opencode.ts';
import { PI } from './pi.ts';
import { SESSIONS } from './sessions.ts';
import { SUBAGENTS } from './subagents.ts';
import { TURNS } from './turns.ts';

export { CORE };
export const SCENARIOS = [
  CORE,
  DIALOGS,
  TURNS,
  SUBAGENTS,
  SESSIONS,
  MISHAPS,
  CLAUDE,
  CODEX,
  OPENCODE,
  GROK,
  PI,
  COPILOT,
  GEMINI,
].flat();
