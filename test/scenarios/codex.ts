import { answer, call } from '../harness/mock/replies.ts';
import { gone, KEYS } from '../harness/tab.ts';
import { only, type Scenario } from './scenario.ts';
import { approve, askPermission, dialog, failedTurn, finish, plainTurn, promptThen, slowAnswer } from './steps.ts';

const EDITS = 'Would you like to make the following edits?';
/** Linux keeps the time of a terminal's last key press only to 8 s. */
const TERMINAL_CLOCK_MS = 8000;

async function proposePlan(session, ...rest) {
  await session.cli.keys.allowQuestions(session.tab);
  await promptThen(session, answer({ opening: '<proposed_plan>\n# Paint it\n</proposed_plan>\n' }), ...rest);
  await dialog(session, 'plan');
}

const scenarios: Scenario[] = [
  {
    name: 'auto-review',
    title: 'An approval that a model reviews',
    options: { autoReview: true },
    states: ['running', 'completed'],
    async play(session) {
      const [work, reply] = [session.sandbox.work(), slowAnswer()];
      const verdict = answer({ hold: 'before', opening: '', closing: '{"outcome":"allow"}' });
      session.model.aside((body) => body.text?.format?.schema?.properties?.outcome, verdict);
      await session.prompt(call(session.cli.tools.guarded(work.command)), reply);
      await verdict.requested;
      await session.stays(600);
      verdict.release();
      await work.started();
      work.finish();
      await finish(session, reply);
    },
  },
  {
    name: 'approve-patch',
    title: 'An approval of an edit',
    states: ['running', 'waiting', 'running', 'completed'],
    async play(session) {
      const reply = slowAnswer();
      // The sandbox keeps `.agents` read-only.
      const patch = "apply_patch <<'EOF'\n*** Begin Patch\n*** Add File: .agents/note\n+hello\n*** End Patch\nEOF";
      await promptThen(session, call(session.cli.tools.allowed(patch)), reply);
      await session.expect('waiting', EDITS, 'permission');
      await session.stays(600);
      await session.cli.keys.approve(session.tab);
      await session.expect('running', gone(EDITS));
      await finish(session, reply);
    },
  },
  {
    name: 'approve-quick',
    title: 'An approval of a command that ends at once',
    states: ['running', 'waiting', 'running', 'completed'],
    async play(session) {
      const reply = slowAnswer();
      await promptThen(session, call(session.cli.tools.guarded('true')), reply);
      await dialog(session);
      await session.cli.keys.approve(session.tab);
      await session.expect('running', gone(session.cli.cues.permission));
      await finish(session, reply);
    },
  },
  {
    name: 'approve-late',
    title: 'An approval after a long wait',
    states: ['running', 'waiting', 'running', 'completed'],
    async play(session) {
      const reply = slowAnswer();
      const work = await askPermission(session, reply);
      await session.stays(TERMINAL_CLOCK_MS + 3000);
      await approve(session, work);
      await finish(session, reply);
    },
  },
  {
    name: 'dialog-beside-tool',
    title: 'A dialog while another command starts and ends',
    states: ['running', 'waiting', 'running', 'completed'],
    async play(session) {
      const { cli, sandbox } = session;
      const [work, other, reply] = [sandbox.work(), sandbox.work('lint'), slowAnswer()];
      await promptThen(session, call(cli.tools.guarded(work.command), cli.tools.allowed(other.command)), reply);
      await dialog(session);
      await other.started();
      await session.stays();
      other.finish();
      await session.stays(600);
      await approve(session, work);
      await finish(session, reply);
    },
  },
  {
    name: 'question-refused',
    title: 'A question that the mode does not allow',
    states: ['running', 'completed'],
    async play(session) {
      const reply = slowAnswer();
      await promptThen(session, call(session.cli.tools.question()), reply);
      await finish(session, reply);
    },
  },
  {
    name: 'proposed-plan',
    title: 'A plan proposed at the end of a turn',
    states: ['running', 'waiting', 'running', 'completed'],
    async play(session) {
      const reply = slowAnswer();
      await proposePlan(session, reply);
      session.tab.press(KEYS.enter);
      await session.expect('running', gone(session.cli.cues.plan));
      await finish(session, reply);
    },
  },
  {
    name: 'declined-plan',
    title: 'A proposed plan that is declined',
    states: ['running', 'waiting', 'completed'],
    async play(session) {
      await proposePlan(session);
      await session.stays(TERMINAL_CLOCK_MS);
      session.tab.press(KEYS.escape);
      await session.expect('completed', gone(session.cli.cues.plan));
    },
  },
  {
    name: 'fail-server',
    title: 'A server error that outlasts the retries (500)',
    states: ['running', 'failed'],
    play: (session) => failedTurn(session, 500),
  },
  {
    name: 'review',
    title: '`/review`',
    states: ['running', 'completed', 'running', 'completed'],
    async play(session) {
      const reply = slowAnswer();
      await session.tab.submit(`/review ${session.model.script(reply)}`);
      await session.expect('running', session.cli.cues.busy);
      await finish(session, reply);
      await session.stays();
      await plainTurn(session);
    },
  },
  {
    name: 'new-thread',
    title: 'A turn after `/new`',
    states: ['running', 'failed', 'running', 'completed'],
    async play(session) {
      await failedTurn(session);
      await session.cli.keys.reset(session.tab);
      await session.tab.sees(gone(session.cli.cues.failed));
      await session.cli.ready(session.tab);
      await plainTurn(session);
    },
  },
  {
    name: 'background-subagent',
    title: 'A subagent that outlives the turn, and ends unseen',
    states: ['running', 'completed'],
    async play(session) {
      const [child, parent] = [slowAnswer(), answer()];
      const [spawn] = session.cli.tools.subagent(session.model.script(child));
      await promptThen(session, call(spawn), parent);
      await session.tab.sees(parent.closing);
      await child.requested;
      await session.stays(1200);
      child.release();
      await session.expect('completed', performance.now());
    },
  },
];

export const CODEX = scenarios.map((scenario) => ({ ...scenario, on: only('codex') }));
