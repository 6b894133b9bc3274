// Builds marketplace/ and bin/. `npm run bundle -- codex-hooks` builds one package's folder.
import { cpSync, existsSync, mkdirSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { parseArgs } from 'node:util';
import { build } from 'esbuild';
import { DEFINE } from './built-in.ts';
import type { Target } from './target.ts';

const root = fileURLToPath(new URL('../..', import.meta.url));
const { values, positionals } = parseArgs({ options: { out: { type: 'string' } }, allowPositionals: true });
const packages = positionals.length
  ? positionals
  : readdirSync(join(root, 'packages')).filter((name) => existsSync(join(root, 'packages', name, 'bundle.ts')));

for (const name of packages) {
  const from = join(root, 'packages', name);
  const target: Target = (await import(pathToFileURL(join(from, 'bundle.ts')).href)).default;
  const folder = join(values.out ?? root, target.folder);
  const built = await Promise.all(
    Object.entries(target.bundles).map(([file, entry]) =>
      build({
        absWorkingDir: from,
        outfile: join(folder, file),
        bundle: true,
        format: 'esm',
        platform: 'node',
        target: 'node20',
        // Minified whitespace drops esbuild's path comments, which name dependency versions: a changed byte makes
        // Codex ask for trust again. Names are kept, and lines short, so that a reviewer can still read it.
        minifyWhitespace: true,
        minifySyntax: true,
        lineLimit: 120,
        define: DEFINE,
        write: false,
        ...(typeof entry === 'string' ? { entryPoints: [entry] } : entry),
      }),
    ),
  );

  rmSync(folder, { recursive: true, force: true });
  const write = (path: string, text: string) => {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, text, { mode: text.startsWith('#!') ? 0o755 : 0o644 });
  };
  for (const { path, text } of built.flatMap((result) => result.outputFiles ?? [])) write(path, text);
  for (const [file, text] of Object.entries(target.scripts ?? {})) write(join(folder, file), text);
  for (const [file, json] of Object.entries(target.manifests ?? {})) {
    write(join(folder, file), `${JSON.stringify(json, null, 2)}\n`);
  }
  for (const [file, source] of Object.entries(target.copies ?? {})) cpSync(join(from, source), join(folder, file));
}
