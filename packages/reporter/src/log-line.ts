/** One line of `DIRIGO_LOG`. Controls are escaped, so that reading the log in a terminal moves no mark. */
export function logLine(now: number, who: string, text: string): string {
  const plain = text.replace(/\p{Cc}/gu, (char) => `\\u${char.charCodeAt(0).toString(16).padStart(4, '0')}`);
  return `${new Date(now).toISOString()} ${who} ${plain}\n`;
}
