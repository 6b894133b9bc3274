import { copyFileSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import { isDeepStrictEqual } from 'node:util';
import { parse } from 'smol-toml';
import { erase, readText } from '../install/files.ts';
import { word } from '../install/paths.ts';
import type { Step } from '../install/step.ts';

// `grok plugin install` writes config.toml anew, without the user's comments, and no command takes the plugin's name
// out of it again. So the file is set aside first, and put back if nothing else in it has changed.

const copyOf = (file: string) => `${file}.before-dirigo`;
const namesPlugin = (file: string) => /["']dirigo["']/.test(readText(file));
const hasComments = (file: string) => /(^|\s)#/.test(readText(file));

/** The settings, but for the plugin's name and for lists of plugins that are empty without it. */
function othersIn(file: string): unknown {
  const { plugins = {}, ...rest } = parse(readText(file));
  const entries = Object.entries(plugins)
    .map(([key, value]) => [key, Array.isArray(value) ? value.filter((name) => name !== 'dirigo') : value])
    .filter(([, value]) => !isDeepStrictEqual(value, []));
  return [rest, Object.fromEntries(entries)];
}

/** Grok leaves a file alone that names the plugin already. */
export function setAsideSteps(file: string): Step[] {
  if (!existsSync(file) || namesPlugin(file) || (existsSync(copyOf(file)) && !hasComments(file))) return [];
  const text = `keep ${word(copyOf(file))}, since Grok rewrites that file without comments`;
  return [{ text, run: () => copyFileSync(file, copyOf(file)) }];
}

export function putBackSteps(file: string): Step[] {
  const copy = copyOf(file);
  function run(): string | undefined {
    if (isDeepStrictEqual(othersIn(copy), othersIn(file)) && !hasComments(file)) {
      // Written through, since the file may be a link into the user's dotfiles.
      writeFileSync(file, readFileSync(copy));
    } else if (hasComments(copy) && readText(copy) !== readText(file)) {
      return `${word(file)} has changed since setup. Its earlier comments are in ${word(copy)}.`;
    }
    erase(copy);
    return undefined;
  }
  return existsSync(copy) ? [{ text: `put back ${word(file)}`, run }] : [];
}
