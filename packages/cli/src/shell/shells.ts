export const SHELLS = ['bash', 'zsh', 'fish'] as const;
export type Shell = (typeof SHELLS)[number];

/** The rc line exports this, with the name of its shell. */
export const INIT_VARIABLE = 'DIRIGO_INIT';
