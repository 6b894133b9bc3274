export const PUBLISHER = 'dirigo';
export const NAME = 'dirigo';
export const ID = `${PUBLISHER}.${NAME}`;
/** The built extension, from the root of Dirigo's package. */
export const FOLDER = 'marketplace/vscode';
/** A key of the editor's context, which is true while one of the extension's notifications is open. */
export const HAS_NOTICE = 'dirigo.hasNotice';
