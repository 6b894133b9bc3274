/** `JSON.stringify` leaves DEL and the C1 controls as they are, and a terminal would obey those in a name. */
export const toJson = (value: unknown): string =>
  JSON.stringify(value).replace(/\p{Cc}/gu, (char) => `\\u${char.charCodeAt(0).toString(16).padStart(4, '0')}`);
