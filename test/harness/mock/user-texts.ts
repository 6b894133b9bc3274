/** What the user's side said, without tool results. The three APIs differ only in their parts' type names. */
export const userTexts = (messages) =>
  messages
    .filter(({ role }) => role === 'user')
    .flatMap(({ content }) => (typeof content === 'string' ? content : content.map((part) => part.text ?? '')));
