// Shell functions that start an agent through `dirigo run`. Each falls back on the agent itself when Dirigo or its Node
// is gone, or when there is no terminal. A function of the user's with the agent's name is left alone.
import { quote, SCRIPT } from '@dirigo/installer';
import { quoteForFish, type Shell } from './shells.ts';

/** `function name`, unlike `name()`, is not expanded by an alias of that name. */
function forSh(program: string): string {
  const [node, script] = [process.execPath, SCRIPT].map(quote);
  return `if ! typeset -f ${program} >/dev/null; then
  function ${program} {
    if [ -t 0 ] && [ -t 1 ] && [ -x ${node} ] && [ -r ${script} ]; then
      ${node} ${script} run -- ${program} "$@"
    else
      command ${program} "$@"
    fi
  }
fi`;
}

function forFish(program: string): string {
  const [node, script] = [process.execPath, SCRIPT].map(quoteForFish);
  return `if not functions -q ${program}
  function ${program}
    if isatty stdin; and isatty stdout; and test -x ${node}; and test -r ${script}
      ${node} ${script} run -- ${program} $argv
    else
      command ${program} $argv
    end
  end
end`;
}

export const wrapperOf = (shell: Shell, program: string): string => (shell === 'fish' ? forFish : forSh)(program);
