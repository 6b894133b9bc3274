import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { grokSignInStatus } from '../src/index.ts';

function homeWith(text?) {
  const HOME = mkdtempSync(join(tmpdir(), 'dirigo-sign-in-'));
  onTestFinished(() => rmSync(HOME, { recursive: true }));
  mkdirSync(join(HOME, '.grok'));
  if (text !== undefined) writeFileSync(join(HOME, '.grok/auth.json'), text);
  return { HOME };
}

const login = (fields = {}) => JSON.stringify({ issuer: { key: 'secret', ...fields } }, null, 2);
const expired = { expires_at: '2020-01-01T00:00:00.123456789Z' };
const [FILE, KEY] = ['auth.json', 'XAI_API_KEY'].map((via) => ({ signedIn: true, via }));
const OUT = { signedIn: false };

test.each([
  ['no file', undefined, undefined, OUT],
  ['a blank key', undefined, ' ', OUT],
  ['a key', undefined, 'k', KEY],
  ['a login', login(), undefined, FILE],
  ['a login and a key', login(), 'k', FILE],
  ['a login saved with a BOM and CRLF', `\ufeff${login().replaceAll('\n', '\r\n')}`, undefined, FILE],
  ['an expired login', login(expired), undefined, OUT],
  ['an expired login that can be refreshed', login({ ...expired, refresh_token: 'r' }), undefined, FILE],
  ['an empty file', '', undefined, OUT],
  ['a file with no login', '{}', undefined, OUT],
  ['a broken file and a key', '{', 'k', KEY],
])('%s gives its status', async (_, text, XAI_API_KEY, expected) => {
  expect(await grokSignInStatus({ ...homeWith(text), XAI_API_KEY })).toEqual(expected);
});

test('GROK_HOME overrides the home folder', async () => {
  expect(await grokSignInStatus({ ...homeWith(login()), GROK_HOME: homeWith().HOME })).toEqual(OUT);
});

test('a broken file is named, and not quoted', async () => {
  const env = homeWith('{"key": secret');
  const error = await grokSignInStatus(env).catch((error) => error);
  expect(error.message).toBe(`Cannot read ${env.HOME}/.grok/auth.json: not JSON.`);
  expect(error.cause).toBeUndefined();
});
