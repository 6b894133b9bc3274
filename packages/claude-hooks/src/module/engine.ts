// The part of Claude Code's module API that is used here. `claude --plugin-dir` writes out all of it.
import type { Row } from '../events.ts';

export interface RunOptions {
  cwd?: string;
  env?: Record<string, string>;
  stdin?: string;
  timeoutMs?: number;
}

export interface Engine {
  clock: { after(ms: number, call: () => void): { cancel(): void } };
  env: { get(name: string): Promise<string | undefined> };
  process: {
    run(argv: readonly string[], options?: RunOptions): Promise<{ exitCode: number; stdout: string; stderr: string }>;
    hookEnv(): Promise<Record<string, string>>;
  };
  session: { messages(range: { last: number }): Promise<Row[]>; version(): Promise<{ version: string }> };
}

interface Inputs {
  'session.start': { isInteractive: boolean };
  'session.state': unknown;
  'session.stop': unknown;
  'session.end': { reason: string };
  'command.run': { command: string };
  'prompt.submit': unknown;
  'turn.start': { agentId?: string };
  'turn.complete': unknown;
  'tool.judge': unknown;
  'classic.PermissionRequest': unknown;
  'classic.Stop': unknown;
  'classic.StopFailure': { agent_id?: string; error?: string };
}

interface Next<Input> {
  /**
   * For `command.run`, `text` is what the command printed. For `prompt.submit`, `drop` is why it was refused.
   * For `tool.judge`, `decision` is the verdict of auto mode's review.
   */
  (input: Input): Promise<{ text?: string; drop?: string; decision?: string } | undefined>;
  /** Aborts when the user interrupts. */
  signal: { aborted: boolean };
}

type Hook<Input> = ($: Engine, input: Input, next: Next<Input>) => Promise<unknown>;

export interface On {
  <Name extends keyof Inputs>(name: Name, hook: Hook<Inputs[Name]>): unknown;
  /** `matcher` is a deep partial of the input. The module is not woken for an event that it does not match. */
  <Name extends keyof Inputs>(name: Name, matcher: object, hook: Hook<Inputs[Name]>): unknown;
}
