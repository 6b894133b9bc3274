export const PUBLISHER = 'dirigo';
export const NAME = 'dirigo';
export const ID = `${PUBLISHER}.${NAME}`;
/** The built extension, from the root of Dirigo's package. */
export const FOLDER = 'marketplace/vscode';
