// The part of Claude Code's module API that is used here. The whole is written by `claude --plugin-dir`.

export interface RunOptions {
  cwd?: string;
  env?: Record<string, string>;
  stdin?: string;
  timeoutMs?: number;
}

export interface Engine {
  clock: { after(ms: number, call: () => void): { cancel(): void } };
  env: {
    get(name: string): Promise<string | undefined>;
    set(name: string, value: string | undefined): Promise<unknown>;
  };
  process: {
    run(argv: readonly string[], options?: RunOptions): Promise<{ exitCode: number; stdout: string; stderr: string }>;
    hookEnv(): Promise<Record<string, string>>;
  };
}

interface Inputs {
  'session.start': { isInteractive: boolean };
  'session.state': unknown;
  'session.append': { agentId?: string };
  'session.stop': unknown;
  'session.end': { reason: string };
  'command.run': { command: string };
  'turn.start': { agentId?: string };
  'turn.complete': unknown;
  'classic.StopFailure': { agent_id?: string; error?: string };
}

type Hook<Input> = ($: Engine, input: Input, next: (input: Input) => Promise<unknown>) => Promise<unknown>;

export interface On {
  <Name extends keyof Inputs>(name: Name, hook: Hook<Inputs[Name]>): unknown;
  /** `matcher` is a deep partial of the input. The module is not woken for an event that it does not match. */
  <Name extends keyof Inputs>(name: Name, matcher: object, hook: Hook<Inputs[Name]>): unknown;
}
