import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { copilot } from '../../harness/drivers/copilot.ts';
import { followersOf } from '../../harness/helpers.ts';
import { answer } from '../../harness/mock/replies.ts';
import { isLinux, isRoot, needs } from '../../harness/needs.ts';
import { withSandbox } from '../../harness/sandbox.ts';
import { createSession } from '../../harness/session.ts';
import { approvedTurn, exit, interruptedTurn, runHeadless, slowAnswer } from '../../scenarios/steps.ts';

const cli = copilot();

// The sandbox's own network needs /dev/net/tun, which a container may keep for root.
test.runIf(isLinux() && isRoot() && needs('bwrap', 'slirp4netns', '/usr/sbin/iptables'))(
  "in Copilot's sandbox a hook only leaves word of that, and the extension brings every mark",
  () =>
    withSandbox(
      async (sandbox) => {
        sandbox.env.PATH += ':/usr/sbin';
        sandbox.add(cli);
        await sandbox.install(cli);
        const { COPILOT_HOME: home } = sandbox.env;
        const word = join(home, 'plugin-data/dirigo/dirigo/sandboxed');

        await runHeadless(createSession(sandbox, cli), slowAnswer(), 'completed');
        expect(existsSync(word)).toBe(false);
        const unmarked = createSession(sandbox, cli);
        unmarked.launch([...cli.headless(sandbox.model.script(answer())), '--sandbox']);
        await unmarked.tab.sees(unmarked.exited);
        expect([existsSync(word), unmarked.tab.packets]).toEqual([true, []]);

        const extension = pathToFileURL(join(sandbox.repo, 'marketplace/copilot/extension.mjs'));
        sandbox.write(join(home, 'extensions/dirigo/extension.mjs'), `import ${JSON.stringify(extension)};\n`);
        const session = await createSession(sandbox, cli).start(['--sandbox']);
        await approvedTurn(session);
        await interruptedTurn(session);
        expect(session.tab.screen()).toContain('sandbox enabled');
        expect(session.tab.screen()).not.toMatch(/hook|extension/i);
        expect(followersOf(sandbox)).toHaveLength(1);
        await exit(session);

        // Under `-p`, Copilot loads extensions only with this option.
        await runHeadless(createSession(sandbox, cli), slowAnswer(), 'completed', ['--sandbox', '--experimental']);
      },
      // As when a Copilot that has since ended started this one.
      { env: { COPILOT_LOADER_PID: '99999999' } },
    ),
);
