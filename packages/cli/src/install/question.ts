import { createInterface } from 'node:readline';

/** Enter means yes. Ctrl-C and the end of the input mean no. */
export async function agrees(question: string): Promise<boolean> {
  const lines = createInterface({ input: process.stdin, output: process.stderr });
  const answer = await new Promise<string>((resolve) => {
    lines.on('close', () => resolve('no')).question(`${question} [Y/n] `, resolve);
  });
  lines.close();
  console.error();
  return /^(y|yes)?$/i.test(answer.trim());
}
