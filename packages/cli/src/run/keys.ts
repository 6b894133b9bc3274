// biome-ignore-all lint/suspicious/noControlCharactersInRegex: escape sequences are made of them

/** What a terminal sends with no key: answers to queries, reports of its size, focus that leaves, and a mouse that moves. */
const NOT_A_KEY = /\x1b(?:[\]P_][^\x07\x1b]*(?:\x07|\x1b\\)?|\[(?:[?>][ -?]*[@-~]|[\d;]*[nRt]|O|<35;[\d;]*M))/g;

/** Whether this input shows that the user is at the tab: a key, a click, or the focus coming in. */
export const isFromUser = (input: Buffer): boolean => input.toString('latin1').replace(NOT_A_KEY, '') !== '';

/** The signals that Ctrl-C and Ctrl-\ send, if this input has those keys. */
export const signalsIn = (input: Buffer): NodeJS.Signals[] => [
  ...(input.includes(0x03) ? (['SIGINT'] as const) : []),
  ...(input.includes(0x1c) ? (['SIGQUIT'] as const) : []),
];
