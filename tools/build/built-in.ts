/**
 * The `toolVariables` that a plugin knows without `dirigo setup`. Add none: that would change every plugin, and a
 * changed byte makes Codex ask for trust again. A later CLI's variables come from the store.
 */
export const TOOL_VARIABLES = ['CODEX_THREAD_ID', 'GEMINI_CLI=1', 'GROK_AGENT=1'];

/** esbuild's `define`, for `isToolTerminal`. */
export const DEFINE = { 'globalThis.DIRIGO_TOOL_VARIABLES': JSON.stringify(TOOL_VARIABLES) };
