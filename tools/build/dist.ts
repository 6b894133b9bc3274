// Builds dist/ for the package that is being packed. What is not among its dependencies, the private reporter above
// all, is bundled in.
import { execFileSync } from 'node:child_process';
import { readFileSync, rmSync } from 'node:fs';
import { build } from 'esbuild';
import { DEFINE } from './built-in.ts';

const manifest: { exports: Record<string, string>; publishConfig: { exports: object }; dependencies?: object } =
  JSON.parse(readFileSync('package.json', 'utf8'));
const entryPoints = Object.entries(manifest.exports).flatMap(([name, path]) =>
  name in manifest.publishConfig.exports && path.endsWith('.ts') ? path : [],
);

rmSync('dist', { recursive: true, force: true });
await build({
  entryPoints,
  outdir: 'dist',
  bundle: true,
  format: 'esm',
  platform: 'node',
  target: 'node20',
  define: DEFINE,
  external: Object.keys(manifest.dependencies ?? {}),
});
execFileSync('tsc', ['--project', 'tsconfig.dist.json'], { stdio: 'inherit' });
