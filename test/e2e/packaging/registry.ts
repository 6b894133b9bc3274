import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, existsSync, readFileSync, realpathSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { ROOT } from '../../harness/paths.ts';

/** Packs an installed dependency again, since the tests have no network. */
export function repack(name: string, folder: string) {
  const homes = ['node_modules', 'packages/acp-adapter/node_modules', 'node_modules/.pnpm/node_modules'];
  const installed = homes.map((home) => join(ROOT, home, name)).find(existsSync);
  const into = join(folder, name);
  cpSync(realpathSync(installed), join(into, 'package'), { recursive: true });
  execFileSync('tar', ['-czf', 'package.tgz', 'package'], { cwd: into });
  return join(into, 'package.tgz');
}

/** An npm registry on loopback that has these tarballs and nothing else. */
export async function serveRegistry(tarballs: string[]) {
  const manifests = tarballs.map((path) => JSON.parse(execFileSync('tar', ['-xzOf', path, 'package/package.json'])));
  const server = createServer((request, response) => {
    const asked = decodeURIComponent(request.url.slice(1));
    if (asked.endsWith('.tgz')) return response.end(readFileSync(tarballs[Number.parseInt(asked, 10)]));
    const index = manifests.findIndex(({ name }) => name === asked);
    if (index < 0) return response.writeHead(404).end('{}');
    const { name, version } = manifests[index];
    const versions = { [version]: { ...manifests[index], dist: { tarball: `${url}/${index}.tgz` } } };
    response
      .setHeader('content-type', 'application/json')
      .end(JSON.stringify({ name, 'dist-tags': { latest: version }, versions }));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const url = `http://127.0.0.1:${server.address().port}`;
  return { url, close: () => server.close() };
}
