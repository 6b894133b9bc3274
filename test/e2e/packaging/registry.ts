import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, existsSync, readFileSync, realpathSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { json } from 'node:stream/consumers';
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

/** Stands for both GitHub's identity service and an empty registry, which takes a package only with a token traded for that identity. */
export async function serveTrustedPublishing() {
  const claims = Buffer.from(JSON.stringify({ repository_visibility: 'private' })).toString('base64url');
  const identity = `e30.${claims}.signature`;
  const published = [];
  const server = createServer(async (request, response) => {
    const path = decodeURIComponent(new URL(request.url, 'http://localhost').pathname);
    const bearer = request.headers.authorization?.replace('Bearer ', '');
    const traded = path.split('/oidc/token/exchange/package/')[1];
    const send = (status, body = {}) =>
      response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(body));
    if (path === '/identity') return send(200, { value: identity });
    if (traded && bearer === identity) return send(201, { token: `for-${traded}` });
    if (request.method !== 'PUT' || bearer !== `for-${path.slice(1)}`) return send(404);
    published.push((await json(request)).name);
    send(200);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const url = `http://127.0.0.1:${server.address().port}`;
  const variables = [
    'CI=true',
    'GITHUB_ACTIONS=true',
    `ACTIONS_ID_TOKEN_REQUEST_URL=${url}/identity`,
    'ACTIONS_ID_TOKEN_REQUEST_TOKEN=job',
    ...['npm', 'pnpm'].flatMap((tool) => [`${tool}_config_registry=${url}`, `${tool}_config_offline=false`]),
  ];
  return { variables, published, close: () => server.close() };
}
