// The changelog is for users, so it has each changeset's own words, with no commit and no list of dependencies.
module.exports = {
  getReleaseLine: async ({ summary }) => `${summary}\n`,
  getDependencyReleaseLine: async () => '',
};
