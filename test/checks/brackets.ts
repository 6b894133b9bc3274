/**
 * macOS's sh is bash 3.2, which finds the end of `$( )` by counting brackets outside quotes. A `case` pattern or a `)`
 * in `${ }` therefore ends it too early. Gives each substitution of the script that it would cut short.
 */
export function cutShortByBash3(script: string): string[] {
  const found: string[] = [];
  let at = 0;

  /** Reads past `end`, and gives the text on the way that is outside quotes and brackets. */
  function readTo(end?: string): string {
    let bare = '';
    while (at < script.length) {
      const char = script[at++];
      if (char === end) break;
      if (char === '\\') at++;
      else if (char === '$' && script[at] === '(') readSubstitution();
      else if (end === '"') continue;
      else if (char === '"') readTo('"');
      else if (char === "'") at = script.indexOf("'", at) + 1 || script.length;
      else if (char === '(' && end) readTo(')');
      else if (char === '#' && /\s/.test(script[at - 2] ?? ' ')) at = script.indexOf('\n', at) + 1 || script.length;
      else bare += char;
    }
    return bare;
  }

  function readSubstitution(): void {
    const start = at++ - 1;
    const bare = readTo(')');
    const count = (pattern) => bare.match(pattern)?.length ?? 0;
    const isCut = count(/(^|[\s;&|])case\s/g) > count(/\besac\b/g) || count(/\{/g) > count(/\}/g);
    if (isCut) found.push(script.slice(start, at));
  }

  readTo();
  return found;
}
