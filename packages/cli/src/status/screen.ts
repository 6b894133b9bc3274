/** These switch to the alternate screen and hide the cursor, and undo that. */
const [ENTER, LEAVE] = ['\x1b[?1049h\x1b[H\x1b[?25l', '\x1b[?25h\x1b[?1049l'];
const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGQUIT', 'SIGTSTP'];

/** Takes the whole terminal, until the process ends or the function that it gives is called. */
export function takeScreen(redraw: () => void): () => void {
  const { stdout } = process;

  /** Gives the screen back, and lets the signal end or stop the process. The call returns if the shell resumes it. */
  function onSignal(signal: NodeJS.Signals): void {
    stdout.write(LEAVE);
    process.off(signal, onSignal).kill(process.pid, signal);
    process.on(signal, onSignal);
    stdout.write(ENTER);
    redraw();
  }

  function leave(): void {
    for (const signal of SIGNALS) process.off(signal, onSignal);
    process.off('exit', leave);
    stdout.off('resize', redraw).write(LEAVE);
  }

  for (const signal of SIGNALS) process.on(signal, onSignal);
  process.prependListener('exit', leave);
  stdout.on('resize', redraw).write(ENTER);
  return leave;
}
