/** Formats a line of `DIRIGO_LOG`. Control characters are escaped, so that printing the log cannot change a mark. */
export function logLine(now: number, who: string, text: string): string {
  const plain = text.replace(/\p{Cc}/gu, (char) => `\\u${char.charCodeAt(0).toString(16).padStart(4, '0')}`);
  return `${new Date(now).toISOString()} ${who} ${plain}\n`;
}
