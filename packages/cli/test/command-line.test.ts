import { opensIdle } from '@dirigo/receiver';
import { expect, test } from 'vitest';
import { CLIS } from '../src/clis.ts';
import { opensSession } from '../src/run/command-line.ts';

test.each([
  ['claude'],
  ['/opt/bin/claude', '--resume'],
  ['claude', 'update the docs'],
  ['claude', 'attach', 'shop'],
  ['claude', '--', '--help'],
  ['codex', 'resume', '--last'],
  ['codex', '-m', 'login'],
  ['opencode', 'shop'],
  ['grok', 'dashboard'],
  ['copilot', '-i', 'update'],
  ['gemini', '-y'],
  ['pi', '-nv'],
  ['qwen', 'hello'],
])('%s %s opens a session', (...argv) => expect(opensSession(argv)).toBe(true));

test.each([
  ['claude', '-p', 'hello'],
  ['claude', 'mcp', 'list'],
  ['claude', '--bg', 'hello'],
  ['codex', '-c', 'a=b', 'login'],
  ['codex', '-V'],
  ['opencode', '--version'],
  ['opencode', 'upgrade'],
  ['opencode', 'serve'],
  ['grok', 'plugin', 'list'],
  ['copilot', 'help'],
  ['gemini', '--list-sessions'],
  ['pi', '--list-models'],
  ['pi', 'install', 'x'],
  ['qwen', '--help'],
])('%s %s opens none', (...argv) => expect(opensSession(argv)).toBe(false));

test.each([
  [['ssh', '-p', '2222', 'devbox'], true],
  [['ssh', '-t', 'devbox', 'tmux', 'attach'], true],
  [['docker', 'exec', '-it', 'shop', 'bash'], true],
  [['ssh', 'devbox', 'make'], false],
])('%j opens idle: %s', (argv, isIdle) => expect(opensIdle(argv, CLIS)).toBe(isIdle));
