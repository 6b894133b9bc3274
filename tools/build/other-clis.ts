// A plugin must recognise the other CLIs, but it cannot import their list. So the build writes in their variables. A new
// CLI changes the other plugins only if it brings a new variable, without which they would mark its tools' terminals.
import { CLIS } from '../../packages/cli/src/clis.ts';

/** Neither the order of the CLIs nor a fork that shares its origin's variables may change a bundle. */
const distinct = (names: string[]) => [...new Set(names)].sort();

export const TOOL_VARIABLES = distinct(CLIS.flatMap(({ toolVariables = [] }) => toolVariables));
const ROOT_VARIABLES = distinct(CLIS.flatMap(({ pluginRootVariable }) => pluginRootVariable ?? []));

/** esbuild's `define`, for `isToolTerminal`. */
export const DEFINE = { 'globalThis.DIRIGO_TOOL_VARIABLES': JSON.stringify(TOOL_VARIABLES) };

/** The same knowledge for a hook that is a shell script. */
export function otherClisScript(): string {
  const tools = TOOL_VARIABLES.map((variable) => {
    const [name, value] = variable.split('=');
    return value ? `[ "$${name}" = ${value} ]` : `[ -n "$${name}" ]`;
  });
  const roots = ROOT_VARIABLES.map((name) => `[ "$${name}" = "$1" ]`);
  return `# shellcheck shell=sh
# Generated from the descriptors of the CLIs.
# Whether another agent started this process as a tool.
is_tool() { ${tools.join(' || ')}; }
# Whether a CLI that also runs other CLIs' plugins is running the plugin in the folder $1.
is_run_by_other_cli() { ${roots.join(' || ')}; }
`;
}
