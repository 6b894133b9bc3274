import { claude } from '@dirigo/claude-hooks';
import { codex } from '@dirigo/codex-hooks';
import { copilot } from '@dirigo/copilot-plugin';
import { gemini } from '@dirigo/gemini-extension';
import { grok } from '@dirigo/grok-plugin';
import type { Cli } from '@dirigo/installer';
import { kilo } from '@dirigo/kilo-plugin';
import { opencode } from '@dirigo/opencode-plugin';
import { pi } from '@dirigo/pi-extension';

/** The one list of agent CLIs. The command, the bundler, the tests and the workflows all read it. */
export const CLIS: Cli[] = [claude, codex, opencode, grok, pi, copilot, gemini, kilo];
