import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { gemini } from '../../harness/drivers/gemini.ts';
import { followersOf } from '../../harness/helpers.ts';
import { answer } from '../../harness/mock/replies.ts';
import { withSandbox } from '../../harness/sandbox.ts';
import { startSession } from '../../harness/session.ts';
import { until } from '../../harness/until.ts';
import { interrupt, slowAnswer } from '../../scenarios/steps.ts';
import { withUser } from '../setup/user.ts';

const cli = gemini();

test('Esc shows after the follower was killed, and deleting the extension then blocks no prompt', () =>
  withSandbox(async (sandbox) => {
    const session = await startSession(sandbox, cli);
    const [first, second] = [slowAnswer(), answer()];
    await session.prompt(first);
    await session.tab.sees(first.opening);
    await session.stays();
    process.kill(followersOf(sandbox)[0].pid, 'SIGKILL');
    await until(() => sandbox.log().split(' begin').length > 2, 'the next follower took the tab');
    await interrupt(session);

    rmSync(join(sandbox.home, '.gemini/extensions/dirigo'), { recursive: true });
    await session.tab.submit(sandbox.model.script(second));
    await session.tab.sees(second.closing);
    expect(session.tab.screen()).not.toMatch(/failed for event|blocked/);
  }));

test('setup trusts no folder, and doctor finds a disabled extension, disabled hooks and an unknown transcript', () =>
  withUser([cli], async (user) => {
    delete user.env.GEMINI_CLI_TRUST_WORKSPACE;
    await user.setup();
    expect(Object.keys(user.files())).not.toContain('.gemini/trustedFolders.json');

    const file = join(user.home, '.gemini/settings.json');
    const settings = { ...JSON.parse(readFileSync(file, 'utf8')), hooksConfig: { disabled: ['dirigo'] } };
    user.write(file, `// Mine.\r\n${JSON.stringify(settings)}\r\n`);
    user.write(join(user.home, '.gemini/tmp/shop/chats/session-1.jsonl'), '{"role":"user"}\n');
    expect(Object.keys(await user.doctor())).toEqual(['code', 'hooks-disabled', 'unreadable-session']);

    await user.exec(['gemini', 'extensions', 'disable', 'dirigo']);
    expect(await user.doctor()).toMatchObject({ code: 1, disabled: {} });
    expect(await user.dirigo(['remove'])).toMatchObject({ code: 0 });
    const traces = Object.entries(user.files()).filter((file) =>
      file.join().replaceAll(user.root, '').includes('dirigo'),
    );
    expect(traces.map(([path]) => path).sort()).toEqual(['.gemini/extension_integrity.json', '.gemini/settings.json']);
  }));
