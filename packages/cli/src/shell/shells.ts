export const SHELLS = ['bash', 'zsh', 'fish'] as const;
export type Shell = (typeof SHELLS)[number];

/** `dirigo init` exports this, so that `doctor` knows of its line even in a file that another includes. */
export const INIT_VARIABLE = 'DIRIGO_INIT';

/** Unlike sh, fish reads a backslash inside single quotes as an escape. */
export const quoteForFish = (text: string): string => `'${text.replace(/[\\']/g, '\\$&')}'`;
